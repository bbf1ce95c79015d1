// Texts in every format: the files of tests/files/more, and others of their kinds.

import { choose, counted, dialogOf, more, type Upload, upload, zipped } from './files';
import { expect, expectAccessible, expectFitsPhone, settled, test } from './support';

const run = (text: string) => `<w:r><w:rPr><w:b/></w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const DOCX = {
  ...zipped(
    upload('[Content_Types].xml', '<Types/>'),
    upload(
      'word/document.xml',
      `<?xml version="1.0"?><w:document><w:body><w:p>${run('O ga')}${run('to &amp;')}<w:r><w:tab/></w:r>${run('cão')}` +
        `<w:del><w:r><w:delText>rato</w:delText></w:r></w:del></w:p><w:p>${run('Dormem')}<w:r><w:br/></w:r>${run('já')}</w:p></w:body></w:document>`,
    ),
  ),
  name: 'aula.docx',
};

/** Each file with its sentences, as prose. */
const TEXTS: [Upload, string[]][] = [
  [more('05-pdf-copy.txt'), ['a flor e a flor', 'a construção e a construção']],
  [more('05-soft-hyphen.txt'), ['a construção parou']],
  [more('06-subtitles.srt'), ['o barco saiu cedo']],
  [more('06-reviews.csv'), ['sopa boa e quente barata', 'veio fria']],
  [more('06-escaped.jsonl'), ['o cão bebe água']],
  [more('06-link.md'), ['veja a couve']],
  [more('06-book-wrapper.txt'), ['o farol acendeu']],
  [more('07-underscores.txt'), ['moro em são_paulo e como pão_de_queijo sempre']],
  [more('08-chinese.txt'), ['小猫 喝 牛奶', '小狗 喝水']],
  [more('08-danda.txt'), ['बिल्ली सोती है', 'कुत्ता भौंकता है']],
  [more('11-chat-with-photo.zip'), ['o bolo ficou pronto']],
  [more('11-saved-page.html'), ['o gato dorme']],
  [upload('a.html', '<p>O gato <time>hoje</time> dorme</p>'), ['o gato hoje dorme']],
  [upload('remarks', `<?xml version="1.0"?>${'<!-- a -->\n'.repeat(60)}<r>O gato</r>`), ['o gato']],
  [DOCX, ['o gato cão', 'dormem já']],
  [zipped(DOCX, upload('estilo.css', 'p { color: red }')), ['o gato cão', 'dormem já']],
  [
    upload(
      'page',
      '<html><head><title>x</title><style>p{}</style></head><h1>O g<b>a</b>to</h1><script>let a</script><li>c&atilde;o<li>a<img src="/x.png">b',
    ),
    ['o gato', 'cão', 'a b'],
  ],
  [
    upload(
      'a.xml',
      '<?xml version="1.0"?><r id="a"><p>O <nome>gato</nome> <![CDATA[dorme]]></p><p>C&#227;o</p></r>',
    ),
    ['o gato dorme', 'cão'],
  ],
  [
    upload('a.md', '---\ntitle: x\n---\n# O *gato*\n\n![foto](img/a.png) [dorme][1]\n\n[1]: notas.md'),
    ['o gato', 'dorme'],
  ],
  [
    upload(
      'a.vtt',
      'WEBVTT\r\n\r\nNOTE x\r\n\r\nid\r\n00:01.000 --> 00:02.000 align:start\r\n<v Ana>O gato\r\ndorme.\r\n',
    ),
    ['o gato dorme'],
  ],
  [
    upload('a.json', JSON.stringify([{ id: 'a1', user: { name: 'ana' }, body: 'O gato\ndorme se x<y' }])),
    ['o gato dorme se x y'],
  ],
  [upload('a.csv', 'frase\nO gato dorme\n"Sim, dorme"\n'), ['o gato dorme', 'sim dorme']],
];

test('the page API counts only their words', async ({ page, open }) => {
  await open('#/');
  for (const [file, sentences] of TEXTS) {
    const { notices, ...found } = await counted(page, [file], { sentences: 'prose' });
    const words = sentences.map((sentence) => sentence.split(' '));
    const pairs = words.flatMap((all) => all.map((_, at) => 2 * Math.min(2, at))).reduce((a, b) => a + b);
    expect({ ...found, vocabulary: new Set(found.vocabulary) }, file.name).toMatchObject({
      pairs,
      vocabulary: new Set(words.flat()),
    });
  }
  const { notices } = await counted(page, [more('11-chat-with-photo.zip')]);
  expect(notices).toEqual([{ kind: 'passedOver', count: 1, names: ['foto.jpg'] }]);
});

const TWO_TEXTS = upload(
  'noticias.csv',
  'id;manchete;resumo\n1;O gato dorme;Dorme no sofá da sala\n2;O cão late;Late a noite toda\n',
);

test('the page API takes the choices of the preview as options', async ({ page, open }) => {
  await open('#/');
  const words = async (file: Upload, options: object) =>
    (await counted(page, [file], options)).vocabulary.sort().join(' ');
  await expect(words(TWO_TEXTS, {})).rejects.toThrow(
    'set textColumn. Its columns are 1 "id", 2 "manchete", 3 "resumo"',
  );
  expect(await words(TWO_TEXTS, { textColumn: 'manchete', skipRows: [3] })).toBe('dorme gato o');
  const beside = await counted(page, [TWO_TEXTS, upload('a.txt', 'Sim, dorme')], { textColumn: 2 });
  expect(beside.vocabulary).toContain('sim');
  const without = { leaveOut: ['Fulana', 'beltrano'], leaveOutNumbers: true, stopWords: 'pt' };
  expect(await words(more('06-chat.txt'), without)).toBe('bolo ficou mídia oculta pronto');
  await expect(words(TWO_TEXTS, { stopWords: 'xx' })).rejects.toThrow('stopWords');
  await expect(words(upload('a.csv', 'id,texto\n1,o gato\n2,o cão\n3,sim, dorme\n'), {})).rejects.toThrow(
    'line 4 has more cells',
  );
});

test.describe('in the dialog', () => {
  test.beforeEach(async ({ page, open }) => {
    await open('#/lab?view=bench&tab=corpus', 'starter');
    await page.getByRole('button', { name: 'Your own text' }).click();
  });

  test('each file is previewed as its text', async ({ page }) => {
    for (const [file, sentences] of TEXTS) {
      await choose(page, file);
      await dialogOf(page).getByRole('radio', { name: 'Running prose' }).check();
      await expect(dialogOf(page).getByRole('listitem'), file.name).toHaveText(sentences);
    }
    await choose(page, more('11-chat-with-photo.zip'));
    await expect(dialogOf(page)).toContainText('Passed over, as not text: foto.jpg.');
    await choose(page, upload('livro.pdf', '%PDF-1.7\n'));
    await expect(dialogOf(page)).toContainText('is a PDF. Copy its text and paste it here');
  });

  test('the user chooses a table’s text', async ({ page }) => {
    await choose(page, TWO_TEXTS);
    await expect(dialogOf(page).getByRole('button', { name: 'Use this text' })).toBeDisabled();
    await dialogOf(page).getByLabel('manchete').selectOption('word');
    await dialogOf(page).getByRole('button', { name: 'Read it this way' }).click();
    await expect(dialogOf(page).getByRole('listitem')).toHaveText(['o gato dorme', 'o cão late']);
    await expectAccessible(page);
    await expectFitsPhone(page);
  });

  test('a chat’s dates and names are among the commonest words, and stay out once left out', async ({
    page,
  }) => {
    await choose(page, more('06-chat.txt'));
    const commonest = dialogOf(page).getByRole('group', { name: /commonest/ });
    await expect(commonest.getByRole('button').first()).toHaveText('03 2');
    for (const name of ['fulana', 'beltrano']) await commonest.getByRole('button', { name }).click();
    await commonest.getByLabel('Leave out numbers').check();
    await commonest.getByLabel('Leave out Portuguese stop words').check();
    await expect(dialogOf(page).getByRole('listitem')).toHaveText(['bolo ficou pronto', 'mídia oculta']);
    await dialogOf(page).getByRole('button', { name: 'Use this text' }).click();
    await expect(page).toHaveURL(/corpus=my-/);
    await settled(page);
    await page.reload();
    await expect(page.getByRole('main')).toContainText('5 running words, 5 distinct');
  });
});
