// What the user types or chooses follows them, and whatever replaces it can be undone.

import { dialogOf, sample } from './files';
import { button, editorOf, GATO, goTo, namesIn, useText } from './library';
import { editWords, openVectors } from './spaces';
import { drawer, expect, navigate, paste, pressTucked, settled, test } from './support';

const TEXT = 'a onça caça capivara\na onça bebe água\no tatu cava buraco';
const LESSON = /^o gato bebe leite/;

test.describe('a typed text', () => {
  test.beforeEach(async ({ page, open }) => {
    await open('#/corpus');
    await editorOf(page).fill(TEXT);
  });

  test('follows the user, and a link that names another wins without replacing it', async ({
    page,
    open,
  }) => {
    await goTo(page, GATO);
    await expect(page.locator('.gato-sentences')).toContainText('capivara');
    await open('#/word2vec?step=16');
    await expect(page.locator('text[data-word="onça"]')).toBeAttached();
    await open('#/lab?view=bench');
    await expect(page.getByRole('radio', { name: /^a onça caça/ })).toBeChecked();

    await open('#/corpus?text=um+outro+texto');
    await expect(editorOf(page)).toHaveValue('um outro texto');
    await open('#/corpus?embed=1');
    await expect(editorOf(page)).toHaveValue(LESSON);
    await open('#/homework');
    await page.getByRole('link', { name: 'Open the simulator' }).click();
    await expect(page.locator('.gato-sentences')).toContainText('caminhão');
    await goTo(page, 'Your corpus');
    await expect(editorOf(page)).toHaveValue(TEXT);
  });

  test('comes back after an example or Reset, by Undo, by Back and from the list', async ({ page }) => {
    const list = page.getByLabel('Example corpus');
    await drawer(page);
    await list.selectOption('english');
    await expect(editorOf(page)).toHaveValue(/^the cat/);
    await button(page, 'Undo').click();
    await expect(editorOf(page)).toHaveValue(TEXT);

    await pressTucked(page, 'Reset');
    await expect(editorOf(page)).toHaveValue(LESSON);
    await page.goBack();
    await expect(editorOf(page)).toHaveValue(TEXT);
    await goTo(page, 'Your corpus');
    await expect(editorOf(page)).toHaveValue(TEXT);

    await pressTucked(page, 'Reset');
    await goTo(page, 'Your corpus');
    await expect(editorOf(page)).toHaveValue(LESSON);
    await drawer(page);
    await list.selectOption({ index: 3 });
    await expect(editorOf(page)).toHaveValue(TEXT);
  });

  test('is one item while it is edited, and stays when another is pasted over it', async ({ page }) => {
    await editorOf(page).pressSequentially(' fundo');
    await editorOf(page).fill('the fox hunts mice');
    expect(await namesIn(page, 'Texts')).toEqual(['the fox hunts mice', 'a onça caça capivara · a onça…']);
    await page.getByRole('link', { name: 'Your corpus' }).last().click();
    await expect(editorOf(page)).toHaveValue(`${TEXT} fundo`);
  });

  test('is whole after a reload in the middle of fast typing', async ({ page }) => {
    const more = '\no tatu bebe água na beira do rio'.repeat(3);
    await editorOf(page).pressSequentially(more);
    await editorOf(page).evaluate((field: HTMLTextAreaElement) => {
      IDBObjectStore.prototype.put = () => new Event('never written') as never;
      field.value += ' fim';
      field.dispatchEvent(new InputEvent('input'));
    });
    await page.reload();
    await expect(editorOf(page)).toHaveValue(`${TEXT}${more} fim`);
    await goTo(page, 'Your corpus');
    await expect(editorOf(page)).toHaveValue(`${TEXT}${more} fim`);
  });

  test('is whole after a reload when it is too long for a link', async ({ page }) => {
    const long = `${TEXT}\n`.repeat(600);
    await paste(editorOf(page), long);
    await page.reload();
    await expect(editorOf(page)).toHaveValue(long);
    await goTo(page, GATO);
    await button(page, 'Take it to the lab').click();
    await expect(
      (await drawer(page)).getByRole('combobox', { name: 'How much of the corpus' }),
    ).toContainText('7,200 words');
  });

  test("doesn't change what a shared link to the lesson's text opens", async ({ page, open }) => {
    await pressTucked(page, 'Reset');
    await button(page, 'Share').click();
    const link = await dialogOf(page).getByRole('textbox').first().inputValue();
    await page.keyboard.press('Escape');
    await editorOf(page).fill(TEXT);
    await open(new URL(link).hash);
    await expect(editorOf(page)).toHaveValue(LESSON);
  });
});

test('chosen vectors follow the user, but not into a slide or a link that names others', async ({
  page,
  open,
}) => {
  const picker = page.getByRole('button', { name: /^Vectors:/ });
  await open('#/explorer');
  await openVectors(page, 'bichos.txt', sample('vectors-header.txt').buffer);
  await goTo(page, 'Analogies');
  await expect(picker).toContainText('bichos');
  for (const [route, name] of [
    ['explorer?space=glove', 'GloVe'],
    ['slides/basic/21', 'GloVe'],
    ['bias', 'bichos'],
  ]) {
    await open(`#/${route}`);
    await expect(page.locator('main')).toContainText(name);
  }
});

test('what is typed in a dialog is used or kept, however the dialog is closed', async ({ page, open }) => {
  const picker = page.getByRole('button', { name: /^Vectors:/ });
  const openTab = async () => {
    await picker.click();
    await page.getByRole('radio', { name: 'Open a file' }).check();
  };
  await open('#/explorer');
  await editWords(page, 143);
  await dialogOf(page).getByRole('textbox').fill('cerveja');
  await page.mouse.click(2, 2);
  await expect(page.locator('main')).toContainText('cerveja');

  await openTab();
  await dialogOf(page).getByRole('textbox').fill('sol 1 0\nlua 0 1');
  await page.keyboard.press('Escape');
  await page.reload();
  await openTab();
  await expect(dialogOf(page).getByRole('textbox')).toHaveValue('sol 1 0\nlua 0 1');
  await button(page, 'Done').click();
  await expect(dialogOf(page)).toHaveCount(0);
  await expect(picker).toContainText('2 words');

  await open('#/lab?view=bench');
  await button(page, 'Your own text').click();
  await dialogOf(page).getByRole('textbox').fill(TEXT);
  await page.keyboard.press('Escape');
  await button(page, 'Your own text').click();
  await expect(dialogOf(page).getByRole('textbox')).toHaveValue(TEXT);
});

test('typed pairs outlast a preset and a visit elsewhere, and are in the library', async ({ page, open }) => {
  const pairs = page.getByRole('textbox', { name: 'A pair on each line' });
  await open('#/bias');
  await drawer(page);
  await pairs.fill('king queen');
  await page.getByRole('combobox', { name: 'Direction' }).selectOption('wealth');
  await drawer(page);
  await expect(pairs).toHaveValue('rich poor');
  await button(page, 'Undo').click();
  await drawer(page);
  await expect(pairs).toHaveValue('king queen');
  await goTo(page, GATO);
  await goTo(page, 'Bias');
  await drawer(page);
  await expect(pairs).toHaveValue('king queen');
  expect(await namesIn(page, 'Word lists')).toEqual(['king queen']);
});

test('a word taken off the map, a model taken off the bench and cleared answers come back', async ({
  page,
  open,
}) => {
  await open('#/explorer');
  await editWords(page, 143);
  await dialogOf(page)
    .getByRole('button', { name: /\bqueen\b/ })
    .click();
  await expect(dialogOf(page)).toContainText('142 on the map');
  await button(page, 'Undo').click();
  await expect(dialogOf(page)).toContainText('143 on the map');

  await open('#/lab?view=bench&models=ppmi-svd+cbow');
  await page.getByRole('listitem', { name: /^PPMI/ }).getByRole('button').click();
  await expect(page.locator('.lab-cards > li')).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(page.locator('.lab-cards > li')).toHaveCount(2);

  await open('#/quiz');
  await page.locator('.quiz-options button').first().click();
  await page.locator('.pager button').last().click();
  await page.keyboard.press('PageDown');
  page.on('dialog', (question) => question.accept());
  await button(page, 'Start the quiz again').click();
  await expect(page.getByText(/^0 of \d+ answered/)).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByText(/^1 of \d+ answered/)).toBeVisible();
});

test('Reset in the guided lab and in the workbench each leave the other alone', async ({ page, open }) => {
  const show = async (name: string) => (await drawer(page)).getByRole('radio', { name }).click();
  await open('#/lab?view=bench&models=cbow+lsa+glove&step=2&guesses=a:b', 'starter');
  await useText(page, TEXT);
  await show('Guided');
  await pressTucked(page, 'Reset');
  await expect(page).not.toHaveURL(/step|guesses/);
  await button(page, 'Undo').click();
  await show('Workbench');
  await pressTucked(page, 'Reset');
  await expect(page).toHaveURL(/#\/lab\?step=2&guesses=a%3Ab&view=bench$/);
  await button(page, 'Undo').click();
  await show('Guided');
  await pressTucked(page, 'Reset');
  await show('Workbench');
  await expect(page.locator('.lab-cards > li')).toHaveCount(3);
  await expect(page.getByRole('radio', { name: /^a onça/ })).toBeChecked();
});

test('a slide keeps its sentence and its vote, and the next slide judges the vote', async ({
  page,
  open,
}) => {
  const stepUntil = async (key: string, reached: () => Promise<boolean> | boolean) => {
    for (let presses = 0; !(await reached()); presses++) {
      expect(presses).toBeLessThan(30);
      await page.keyboard.press(key);
      await settled(page);
    }
  };
  await open('#/slides/basic/6');
  await drawer(page);
  await editorOf(page).fill(`${await editorOf(page).inputValue()}\no tatu bebe água`);
  await stepUntil('PageDown', () => page.url().includes('basic/7'));
  await page.reload();
  await settled(page);
  await stepUntil('PageUp', () => page.url().includes('basic/6'));
  await drawer(page);
  await expect(editorOf(page)).toHaveValue(/o tatu bebe água$/);

  await navigate(page, '#/slides/basic/8?step=predict');
  await page.locator('.predict').getByRole('button', { name: 'leite' }).click();
  await stepUntil('PageDown', () => page.getByText('Not this time.').isVisible());
  await expect(page).toHaveURL(/basic\/9/);
  await stepUntil(
    'PageUp',
    async () => page.url().includes('basic/8') && page.locator('.predict').isVisible(),
  );
  await expect(page.locator('.predict [aria-pressed=true]')).toHaveText('leite');
});

test('a refused number stays with its error, and no part of it is used', async ({ page, open }) => {
  await open('#/lab?view=bench&models=lsa', 'starter');
  await button(page, 'New model').click();
  const field = dialogOf(page).getByRole('textbox', { name: 'window' });
  await field.clear();
  await field.pressSequentially('150');
  await dialogOf(page)
    .getByRole('button', { name: /^Train/ })
    .click();
  await expect(dialogOf(page).getByRole('alert')).toHaveText('Enter a whole number from 1 to 100.');
  await expect(field).toHaveValue('150');
  await expect(page).toHaveURL(/models=lsa$/);

  await open('#/word2vec?step=16&dimensions=8');
  await (await drawer(page)).getByRole('textbox', { name: /dimensions/i }).pressSequentially('150');
  await expect(page).toHaveURL(/dimensions=8/);
});

test('a paused run is there after a look at one of its updates, by any way back', async ({ page, open }) => {
  await open('#/word2vec?step=17&at=700');
  const position = page.getByRole('slider', { name: 'Progress of training' });
  for (const goBack of [
    () => page.goBack(),
    () => page.keyboard.press('PageUp'),
    () => button(page, 'Back to the run').click(),
  ]) {
    await pressTucked(page, /700/);
    await expect(page).toHaveURL(/step=8/);
    await settled(page);
    await goBack();
    await expect(page).toHaveURL(/step=17/);
    await settled(page);
    await expect(position).toHaveValue('700');
  }
});
