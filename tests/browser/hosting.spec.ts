// The manual's nginx configuration, with its Content-Security-Policy, on a real nginx.

import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { freePort } from './drivers';
import { choose, dialogOf, sample, zipped } from './files';
import { siteFolder, test, visitUntilStored } from './host';
import { expect, fromEnvironment, navigate, pressTucked, visit } from './support';
import { inPage, useGatoAndExplorer } from './tour';

const MANUAL = /```nginx\n(.*?)```/s.exec(readFileSync('docs/hosting.md', 'utf8'))?.[1];

async function withNginx(locations: string, use: (url: string) => Promise<void>) {
  const [port, path] = [await freePort(), (name: string) => test.info().outputPath(name)];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path "${path(use)}";`,
  );
  writeFileSync(
    path('nginx.conf'),
    `daemon off; user ${userInfo().username}; pid "${path('pid')}"; events {}
     http { include /etc/nginx/mime.types; access_log off; ${temporary.join(' ')}
       server { listen 127.0.0.1:${port}; ${locations.replace('/srv/tiquira', siteFolder())} } }`,
  );
  const nginx = spawn(fromEnvironment('TIQUIRA_NGINX'), ['-e', path('errors'), '-c', path('nginx.conf')]);
  try {
    const url = `http://127.0.0.1:${port}/pln/`;
    await expect(() => fetch(url)).toPass();
    await use(url);
  } finally {
    nginx.kill();
  }
}

test.skip(process.platform !== 'linux', 'nginx is started on Linux only');

test('the whole site works under the documented policy', async ({ page }) => {
  test.slow();
  await withNginx(MANUAL, async (url) => {
    await visitUntilStored(page, url);
    // Now from the service worker, which must keep the policy. A violation is a console error.
    await page.goto('about:blank');
    expect((await page.goto(url)).headers()['content-security-policy']).toContain("default-src 'none'");
    await useGatoAndExplorer(inPage(page));

    await navigate(page, '#/explorer?lang=en');
    await pressTucked(page, 'Table and downloads');
    for (const format of ['PNG', 'SVG']) {
      const saving = page.waitForEvent('download');
      await page.getByRole('button', { name: `Save as ${format}` }).click();
      const picture = readFileSync(await (await saving).path(), 'latin1');
      expect(picture).toContain(format === 'PNG' ? 'PNG' : 'data:font/woff2');
    }
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
    await page.getByRole('button', { name: 'Copy embed code' }).click();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /^Vectors:/ }).click();
    await dialogOf(page).getByRole('radio', { name: 'Open a file' }).check();
    await choose(page, zipped(sample('vectors.bin')));
    await expect(dialogOf(page)).toContainText('4 words × 3 dimensions');

    for (const deck of ['basic', 'advanced']) {
      await visit(page, `${url}#/slides/${deck}/read`);
      await expect(page.getByRole('button', { name: 'Print the handout' })).toBeEnabled();
    }
  });
});

for (const allowance of ["'wasm-unsafe-eval'", "worker-src 'self' blob:;"]) {
  test(`a policy without ${allowance} is named as the cause`, async ({ page, consoleErrors }) => {
    await withNginx(MANUAL.replace(allowance, ''), async (url) => {
      await visit(page, `${url}#/gato`);
      await expect(page.getByRole('alert')).toContainText('Content-Security-Policy');
      expect(consoleErrors.splice(0).filter((error) => !/Content Security Policy/.test(error))).toEqual([]);
    });
  });
}

test('the Pages workflow publishes only a tested site with every pack', () => {
  const workflow = readFileSync('.github/workflows/pages.yml', 'utf8');
  expect(workflow).toMatch(/^ {2}test:\n {4}uses: \.\/\.github\/workflows\/ci\.yml$/m);
  expect(workflow).toMatch(/^ {2}deploy:\n {4}needs: \[test, build\]$/m);
  expect(workflow.match(/cargo xtask build.*/g)).toEqual(['cargo xtask build --require-packs']);
});
