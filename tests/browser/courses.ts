// Courses for the tests, and working the editor.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type {} from '../../www/app/api';
import { settled } from './support';

export const EXAMPLE = `---
title: PLN 2027: vetores
language: pt
---

# Contar

## A linha do gato {#linha minutes=4}

A PMI de *gato* e *bebe* é {{pmi gato bebe}}, pois $\\log_2 3{,}5 \\approx 1{,}81$. Custa R$ 5 ou R$ 10.

![](#/gato?from=windows&to=totals)

::: notes
Só quem apresenta vê isto.
:::

::: reading
Isto aparece na apostila.
:::

## {use=basic/12}

## Por que "o" perde o primeiro lugar? {.question concept=pmi}

- [x] Porque aparece ao lado de tudo
- [ ] Porque é uma palavra curta
  - O tamanho não entra na conta. [Veja](#/gato?step=pmi)
`;

/** A red dot. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

export const store = (page: Page, markdown: string) =>
  page.evaluate((markdown) => window.tiquira.course(markdown), markdown);

export const titleOf = (page: Page) => page.locator('.slide h1').first();
export const sourceOf = (page: Page) => page.getByRole('textbox', { name: 'Markdown' });
export const outlineOf = (page: Page) => page.locator('.outline-name');
export const rowOf = (page: Page, name: string) => page.locator('.outline > li', { hasText: name }).first();

export async function write(page: Page, markdown: string) {
  await sourceOf(page).click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(markdown);
  await settled(page);
}

/** On the eleven sentences with a window of 2, counted here. */
export function pmiOf(word: string, context: string): number {
  const sentences = readFileSync('assets/toy-corpus.txt', 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const pairs = sentences.flatMap((words) =>
    words.flatMap((a, i) => words.flatMap((b, j) => (i !== j && Math.abs(i - j) <= 2 ? [[a, b]] : []))),
  );
  const count = (a?: string, b?: string) => pairs.filter(([x, y]) => (a ?? x) === x && (b ?? y) === y).length;
  return Math.log2((count(word, context) * count()) / (count(word) * count(undefined, context)));
}
