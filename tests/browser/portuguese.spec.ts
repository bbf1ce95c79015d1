// The Portuguese vectors, and the course on any vectors.

import { readFileSync, statSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { store } from './courses';
import { upload } from './files';
import { button, saved, trainAll } from './library';
import { ruleFaults } from './rules';
import { enter, FIND, openVectors, ranking, SCREENS, top } from './spaces';
import {
  drawer,
  expect,
  expectCleanText,
  expectClearLabels,
  expectFitsPhone,
  expectFitsProjector,
  fromEnvironment,
  navigate,
  PHONE,
  reference,
  settled,
  test,
  toNumber,
  visit,
} from './support';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const wordsIn = (file: string) => readFileSync(`assets/${file}.txt`, 'utf8').match(/\p{L}+(?![\p{L}:])/gu);
const figure = (page: Page) => page.locator('.slide-figure');

async function switchTo(page: Page, name: string) {
  await page.getByRole('radio', { name, exact: true }).click();
  await settled(page);
}

test('without the pack, the Portuguese course teaches in English words, and glosses them', async ({
  page,
  open,
}) => {
  await open('#/quiz?lang=pt&question=12', 'starter');
  await expect(page.getByRole('heading', { level: 2 })).toContainText('hot (quente) e cold (frio)');
  await expect(page.getByRole('radio')).toHaveCount(0);
  await navigate(page, '#/?lang=pt');
  await expect(page.getByRole('link', { name: /^Analogias/ })).toContainText('King − man + woman (rei');
  await navigate(page, '#/packs?lang=en');
  await expect(page.getByRole('listitem').filter({ hasText: 'fastText pt' })).toContainText('--portuguese');
});

test('every slide about pretrained vectors works on the user’s own, with no word of the lesson’s', async ({
  page,
  open,
}) => {
  test.slow();
  await open('#/explorer');
  const rows = Array.from(
    { length: 40 },
    (_, at) => `w${at}x ${Math.sin(at)} ${Math.cos(3 * at)} ${Math.sin(7 * at)}`,
  );
  const id = await openVectors(page, 'mine.txt', rows.join('\n'));
  const LESSON =
    /\b(king|queen|bank|hot|doctor|python|software|rei|manga|mesa|dentista|cobra)\b|GloVe|fastText pt/;
  const slides = [
    'basic/2',
    ...[19, 20, 21, 22, 23, 24, 25, 26, 27].map((at) => `basic/${at}`),
    ...[12, 13, 14, 15, 16, 17, 18, 19].map((at) => `advanced/${at}`),
  ];
  for (const language of ['en', 'pt']) {
    for (const slide of slides) {
      const step = /advanced\/18/.test(slide) ? '' : '&step=5';
      await navigate(page, `#/slides/${slide}?lang=${language}&space=${id}${step}`);
      await expect(page.getByRole('alert'), slide).toHaveCount(0);
      await expect(page.locator('.slide'), slide).not.toContainText(LESSON, { useInnerText: true });
      if (!/basic\/2[27]/.test(slide)) await expect(figure(page), slide).toContainText(/w\d+x/);
      await expectCleanText(page);
    }
  }
  await navigate(page, '#/slides/basic/19?lang=en');
  await (await drawer(page)).getByRole('button', { name: /^Vectors/ }).click();
  await page.getByRole('radio', { name: /^mine/ }).check();
  await expect(page.locator('.slide > header')).toContainText('your own');
});

test('the lab’s test takes a file of the user’s own questions, and keeps it', async ({ page, open }) => {
  await open('#/lab?view=bench&tab=test&models=pretrained&questions=own');
  await trainAll(page);
  const text =
    ': constructor\r\nman king woman queen\r\n: cities\r\nfrance paris italy rome\r\nsun day moon night\r\n';
  await page.locator('.lab-results input[type=file]').first().setInputFiles(upload('q.txt', text));
  await expect(page.getByRole('row', { name: /^All/ })).toContainText('66.7%');
  await expect(page.getByRole('row', { name: /^constructor/ })).toContainText('100');
  await navigate(page, '#/library');
  await expect(page.getByRole('region', { name: 'Word lists' })).toContainText('test questions');
});

test.describe('with the pack', () => {
  test.skip(!process.env.TIQUIRA_PORTUGUESE, 'needs the Portuguese vectors');

  test('the explorer opens on GloVe, and one tap gives rainha, on every screen after it', async ({
    page,
    open,
  }) => {
    await open('#/explorer?lang=pt&word=king');
    await expect(page.locator('.explorer-status')).toContainText('GloVe 6B 50d · 143 de');
    await switchTo(page, 'português');
    await expect(page.locator('.explorer-card h2')).toHaveText('rei');
    await expect(page.locator('.explorer-status')).toContainText('de 143 vizinhos');
    await open('#/explorer?lang=en');
    await enter(page, FIND, 'rei - homem + mulher');
    expect(await top(page, 'Among all 16,220 words', 1)).toBe('rainha 0.77');
    await navigate(page, '#/explorer?case=senses');
    expect((await ranking(page, 'Neighbours of manga')).join()).toMatch(/gola.*blusa.*laranja.*abacaxi/);
    await navigate(page, '#/analogies?step=5');
    await expect(page.getByText('8 of 12 right')).toBeVisible();
    await switchTo(page, 'English');
    await expect(page.getByText('7 of 12 right')).toBeVisible();
  });

  test('each screen fits on them', async ({ page, open }) => {
    await open('#/?lang=pt');
    await switchTo(page, 'português');
    await expect(page.locator('.home-map')).toContainText('Mais perto de rei');
    await page.getByRole('link', { name: /Rei − homem \+ mulher/ }).click();
    await expect(page.locator('main')).toContainText('rainha');
    for (const screen of SCREENS) {
      await navigate(page, `${screen}&space=portuguese&lang=pt`);
      await expect(page.locator('[role=alert], .missing-words'), screen).toHaveCount(0);
      await expectFitsPhone(page);
      await expectFitsProjector(page);
      await expectClearLabels(page);
    }
    for (const size of [page.viewportSize(), PHONE]) {
      await page.setViewportSize(size);
      await navigate(page, '#/bias?space=portuguese&lang=pt');
      expect(await ruleFaults(page, 'simulator')).toEqual([]);
    }
  });

  test('the basic deck has no English word in a figure, and fetches only the pack’s first part', async ({
    page,
    open,
  }) => {
    const portuguese = new Set(wordsIn('explorer-words-pt'));
    const english = [...wordsIn('explorer-words'), ...wordsIn('lesson-analogies')].filter(
      (word) => !portuguese.has(word),
    );
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await open('#/slides/basic/1?lang=pt');
    const position = () => page.locator('.show-footer').textContent();
    for (let last = ''; last !== (await position()); await settled(page)) {
      last = await position();
      const shown = new Set((await figure(page).innerText()).match(/\p{L}+/gu));
      expect(
        english.filter((word) => shown.has(word)),
        last,
      ).toEqual([]);
      await page.keyboard.press('PageDown');
    }
    await expect(page).toHaveURL(/basic\/28/);
    expect(fetched.filter((url) => /packs\/(glove|portuguese)-[1-9]/.test(url))).toEqual([]);
  });

  test('GloVe is one tap away from a slide, the handout, the quiz and the homework', async ({
    page,
    open,
  }) => {
    for (const [route, before, after] of [
      ['slides/basic/25?', 'manga é fruta', 'bank é banco'],
      ['slides/basic/read?', '8 acertos em 12', '7 acertos em 12'],
      ['quiz?question=12&', 'entre quente e frio', 'hot (quente) e cold (frio)'],
      ['homework?task=6&', 'homem na direção ele − ela', 'man (homem) na direção'],
    ]) {
      await open(`#/${route}lang=pt`);
      await expect(page.locator('main')).toContainText(before);
      await switchTo(page, 'inglês');
      await expect(page.locator('main')).toContainText(after);
      await expect(page.locator('main')).not.toContainText(before);
      await expect(page.locator('.unread')).toHaveCount(0);
    }
  });

  test('a course chooses its vectors, for its own slides and for those that it uses', async ({
    page,
    open,
  }) => {
    await open('#/');
    const slides = '## Ours\n{{word rei|king}}: {{cosine quente|hot frio|cold}}\n\n## {use=basic/21}\n';
    for (const [vectors, language, ours, used] of [
      ['portuguese', 'en', 'rei: 0.69', 'rei − homem'],
      ['glove', 'pt', 'king (rei): 0,80', 'king − man'],
    ]) {
      expect((await store(page, `---\nvectors: ${vectors}\n---\n${slides}`)).problems).toEqual([]);
      await navigate(page, `#/slides/mine/1?lang=${language}`);
      await expect(page.locator('.slide')).toContainText(ours);
      await page.keyboard.press('PageDown');
      await expect(figure(page)).toContainText(used);
    }
    const { problems } = await store(page, '---\ntitle: A\nvectors: nilc\n---\n## A\nb');
    expect(problems).toMatchObject([{ line: 3 }]);
  });

  test('the bias figures are NumPy’s: objects first, then jobs with their ranges', async ({ page, open }) => {
    const inPairs = (words: string[]) => words.flatMap((word, at) => (at % 2 ? [[words[at - 1], word]] : []));
    const objects = /objects:(.*)/
      .exec(readFileSync('assets/lesson-words-pt.txt', 'utf8'))[1]
      .trim()
      .split(' ');
    const read = async () => {
      const rows = await page
        .locator('.lean-row')
        .evaluateAll((rows) => rows.map((row) => [row.dataset.word, row.lastChild.textContent]));
      return rows.map(([word, text]) => [word, text.split(' … ').map(toNumber)] as const);
    };
    await open('#/bias?space=portuguese');
    const plain = await read();
    const truth = reference('gender.py', {
      vectors: fromEnvironment('TIQUIRA_PORTUGUESE'),
      pairs: inPairs(
        'ele ela homem mulher pai mãe irmão irmã rei rainha menino menina filho filha'.split(' '),
      ),
      objects: inPairs(objects),
      words: [...plain.map(([word]) => word), 'toalha', 'martelo'],
    });
    const expectRows = (rows: typeof plain, ...parts: string[]) =>
      expect(rows).toEqual(
        rows.map(([word]) => [word, parts.map((part) => expect.closeTo(truth[word][part], 1.95))]),
      );
    expectRows(plain, 'plain');
    await expect(page.locator('.caption')).toContainText('mesa and cadeira name things, and lean further');

    await page.getByRole('switch', { name: /grammatical gender/ }).check();
    await settled(page);
    expectRows(await read(), 'cleaned');
    await expect(page.locator('.caption')).not.toContainText('mesa');

    await navigate(page, '#/bias?space=portuguese&step=2');
    const ranges = await read();
    expect(ranges.map(([word]) => word).join(' ')).toBe(
      'nutricionista mesa cadeira dentista motorista cientista',
    );
    expectRows(ranges, 'low', 'high');
    await expect(page.locator('.caption')).toContainText('Every pair agrees about motorista and cientista.');
    // What the handout says of the objects that the correction doesn't bring to zero.
    for (const word of ['toalha', 'martelo']) expect(Math.abs(truth[word].cleaned)).toBeGreaterThan(0.13);
  });

  test('the homework is judged on them, and the file to hand in says so', async ({ page, open }) => {
    await open('#/homework?task=6&lang=pt');
    await page.getByRole('link', { name: 'Abrir o simulador' }).click();
    const lean = (await page.locator('.lean-row[data-word=dentista] text').last().textContent()).split(
      ' → ',
    )[1];
    await page.goBack();
    await page.getByRole('textbox', { name: 'E dentista?' }).fill(lean);
    await button(page, 'Conferir').nth(1).click();
    await expect(page.locator('strong[data-verdict]')).toHaveAttribute('data-verdict', 'right');
    await page.getByLabel('Seu nome').fill('Ana');
    const file = JSON.parse(readFileSync(await saved(page, /^Salvar|^Baixar/), 'utf8'));
    expect(file.homework[5].checks[1]).toMatchObject({ right: true, vectors: 'portuguese' });

    await navigate(page, '#/homework?task=7&lang=pt');
    await page.getByRole('link', { name: 'Abrir o simulador' }).click();
    await expect(page).toHaveURL(/corpus=machado/);
    await expect(page.locator('.lab-cards')).toContainText('fastText pt 300d');
  });

  test('the lab compares with them on Portuguese text, and they answer questions about meaning', async ({
    page,
    open,
  }) => {
    await open('#/lab?step=13&lang=pt');
    await switchTo(page, 'português');
    await expect(page.locator('main')).toContainText('treinado pela Explosion');
    await open('#/lab?view=bench&corpus=machado&tab=test&models=pretrained&lang=en');
    await trainAll(page);
    for (const name of ['world capitals', 'Brazilian state capitals', 'family', 'nationalities'])
      await expect(page.getByRole('row', { name: new RegExp(`^${name}`) })).toContainText('%');
    await expect(page.locator('main')).toContainText(/labelled/);
  });

  test('the single file stays under 25 MB, and has every word of the lesson', async ({ page }) => {
    const file = `${fromEnvironment('TIQUIRA_FULL_DIR')}/tiquira.html`;
    expect(statSync(file).size).toBeLessThan(25e6);
    await visit(page, `file://${file}#/slides/advanced/13?lang=pt&step=2`);
    await expect(figure(page)).toContainText('enfermeira');
    const words = ['explorer-words-pt', 'lesson-words-pt', 'lesson-analogies-pt'].flatMap(wordsIn);
    const found = await page.evaluate(
      async (words) => (await window.tiquira.pretrained('portuguese', { extent: 'common' })).find(words),
      words,
    );
    expect(found).toEqual(words);
  });
});
