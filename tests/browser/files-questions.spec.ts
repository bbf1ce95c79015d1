// Files of analogy questions.

import type { Page } from '@playwright/test';
import { inPage, more, type Upload, upload } from './files';
import { expect, reference, test } from './support';

async function score(page: Page, vectors: Upload, questions: Upload) {
  return (await inPage(page, [vectors, questions])).evaluate(async ([vectors, questions]) => {
    const { asked, right } = await (await window.tiquira.open(vectors)).score(questions);
    return { asked, right };
  });
}

test('they are scored as gensim scores them, whatever their case', async ({ page, open }) => {
  await open('#/');
  let seed = 1;
  const random = (below: number) => {
    seed = (seed * 16807) % 2147483647;
    return seed % below;
  };
  const spellings = (at: number) => [`pé${at}`, `Pé${at}`, `PÉ${at}`];
  const anyWord = () => spellings(random(14))[random(3)];
  const words = new Set(Array.from({ length: 20 }, anyWord));
  const vectors = [...words].map(
    (word) => `${word} ${Array.from({ length: 6 }, () => random(2001) / 1000 - 1).join(' ')}\n`,
  );
  const questions = Array.from({ length: 600 }, () => Array.from({ length: 4 }, anyWord))
    .filter((four) => new Set(four.map((word) => word.toLowerCase())).size === 4)
    .map((four) => `${four.join(' ')}\n`);
  const pairs = [
    [more('04-cased-vectors.txt'), more('04-questions.txt')],
    [more('04-capital-vectors.txt'), more('04-lower-questions.txt')],
    [upload('vectors', vectors.join('')), upload('questions', `: all\n${questions.join('')}`)],
  ];
  const theirs = reference<{ right: number }[]>(
    'score_analogies.py',
    pairs.map((pair) => pair.map(({ buffer }) => `${buffer}`)),
  );
  expect(theirs.map(({ right }) => right > 0)).toEqual([true, true, true]);
  for (const [at, [vectors, questions]] of pairs.entries())
    expect(await score(page, vectors, questions)).toEqual(theirs[at]);
});

test('any line end, space or separator will do', async ({ page, open }) => {
  await open('#/');
  const files = [
    ...['cr', 'comma', 'nbsp'].map((name) => more(`10-${name}-questions.txt`)),
    upload('excel.csv', '\ufeff": família";;;\r\n;;;\r\n"homem";"mulher";"rei";"rainha"\r\n'),
  ];
  for (const file of files)
    expect(await score(page, more('10-vectors.txt'), file), file.name).toEqual({ asked: 1, right: 1 });
  await expect(score(page, more('10-vectors.txt'), upload('short', 'a b c d\r\ra b c'))).rejects.toThrow(
    'line 3',
  );
});
