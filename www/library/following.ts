// What follows the user from screen to screen, and what is kept of the settings that they type.
//
// A view only reads and writes its link. This fills in a link that names no text or vectors when it is opened, and
// watches the changes that a view makes to it.

import { defaultVectors } from '../engine/packs';
import { getText } from '../i18n';
import {
  arrivals,
  edits,
  isEmbedded,
  type LinkValue,
  linkTo,
  place,
  type Query,
  replaceHash,
  toQueryValue,
  unwrittenHash,
} from '../state/location';
import { offerWayBack, withdrawWayBack } from '../ui/undo';
import { findItem } from './storage/catalog';
import { current, makeCurrent } from './storage/current';
import { isItemId, isText, type ListForm } from './storage/items';
import { asStrings, savedForTab } from './storage/saved';
import { isKeystroke, keepTyped, typedItems } from './storage/typed';
import { examples } from './texts/examples';
import { corpusText, defaultCorpus, MAX_TEXT_LENGTH, ownTextNamed } from './texts/setting';
import { rememberVisit } from './visits';

type Followed = 'text' | 'corpus' | 'space';

interface Screen {
  follows?: Followed;
  /** The settings that hold what the user types. Those with a form are kept in the library, as lists. */
  typed?: Record<string, ListForm | true>;
}

const bias = { pairs: 'pairs', words: 'words', second: 'pairs' } as const;

const SCREENS = new Map<string, Screen>([
  ['gato', { follows: 'text' }],
  ['corpus', { follows: 'text' }],
  ['word2vec', { follows: 'text', typed: { sentence: true } }],
  [
    'explorer',
    {
      follows: 'space',
      typed: { add: 'words', pairs: 'pairs', list: true, drop: true, first: true, second: true },
    },
  ],
  ['analogies', { follows: 'space', typed: { analogies: 'analogies' } }],
  ['bias', { follows: 'space', typed: bias }],
  ['lab', { follows: 'corpus', typed: { guesses: true } }],
  // A slide's words are about its own text and vectors, so it follows nothing.
  ['slides', { typed: { ...bias, add: 'words', analogies: 'analogies' } }],
]);

/** The guided lab has only the site's own texts. */
function followedBy(route: string, query: Query): Followed | undefined {
  return route === 'lab' && query.view !== 'bench' ? undefined : SCREENS.get(route)?.follows;
}

export function textNamed(name?: string): string | undefined {
  const item = findItem(name);
  return isText(item) ? item.text : examples.find((example) => example.name === name)?.text;
}

/** The same link, with the current text or vectors if it names none. A text goes into it whole, if it fits. */
export function withCurrent(route: string, query: Query): Query {
  const followed = followedBy(route, query);
  if (!followed || (followed === 'text' && 'text' in query)) return query;
  const setting = followed === 'space' ? 'space' : 'corpus';
  const chosen = isEmbedded() ? undefined : current.get()[followed];
  const name = query[setting] ?? (chosen && isItemId(chosen) ? findItem(chosen)?.id : chosen);
  if (name === undefined) return query;
  const text = followed === 'text' && name !== 'lesson' ? textNamed(name) : undefined;
  const { corpus: _, ...others } = query;
  return text && text.length <= MAX_TEXT_LENGTH ? { ...others, text } : { ...query, [setting]: name };
}

/** A link that opens the same way for everyone, whatever their current text and vectors. */
export function exactLink(
  route: string,
  values: Readonly<Record<string, LinkValue | undefined>> = {},
  vectors = defaultVectors(),
): string {
  const given = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, toQueryValue(value)]],
  );
  const query: Query = Object.fromEntries(given);
  const corpus = query.corpus === 'own' ? (ownTextNamed('own')?.id ?? 'own') : query.corpus;
  const named = {
    text: { corpus: corpus ?? ('text' in query ? undefined : 'lesson') },
    corpus: { corpus: corpus ?? defaultCorpus() },
    space: { space: query.space ?? vectors },
  };
  const followed = followedBy(route, query);
  return linkTo(route, { ...query, ...(followed && named[followed]) });
}

/** A text that the workbench was following gives way when the user takes an example instead. */
function followText(name: string | undefined): void {
  const { text, corpus } = current.get();
  makeCurrent({ text: name, corpus: name && isItemId(name) ? name : corpus === text ? undefined : corpus });
}

function followCorpus(corpus: string | undefined): void {
  makeCurrent({ corpus, ...(corpus && isItemId(corpus) && textNamed(corpus) && { text: corpus }) });
}

function arrive(): void {
  const { path, query: given } = place.get();
  const [route = ''] = path;
  const query = withCurrent(route, given);
  if (query !== given) replaceHash(linkTo(path.join('/'), query));
  // Someone else's text or vectors last for one screen, but a link to the user's own is a choice of them.
  const followed = followedBy(route, given);
  const text = typedItems('text').find((item) => item.text === given.text || item.id === given.corpus);
  if (followed === 'text' && text && text.id !== current.get().text) followText(text.id);
  if (followed === 'corpus' && findItem(given.corpus)) followCorpus(given.corpus);
  if (followed === 'space' && findItem(given.space)) makeCurrent({ space: given.space });
}

/** Returns whether an example has taken the place of the user's text. */
function keepText(before: Query, after: Query): boolean {
  const [was, now] = [before, after].map(
    ({ text, corpus }) => text ?? textNamed(corpus) ?? corpusText.fallback,
  ) as [string, string];
  const [wasExample, example] = [was, now].map((wanted) => examples.find(({ text }) => text === wanted));
  if (example) followText(example.name === 'lesson' ? undefined : example.name);
  else followText(keepTyped('text', was, now));
  return example !== undefined && !wasExample && !isKeystroke(was, now);
}

function watch(before: Query, after: Query): void {
  const [route = ''] = place.get().path;
  const hasChanged = (name: string) => before[name] !== after[name];
  const typed = Object.entries(SCREENS.get(route)?.typed ?? {});
  const retyped = typed.filter(([name]) => hasChanged(name));
  let isReplaced = retyped.some(([name, form]) => form !== true && !(name in after));

  if (hasChanged('space') && followedBy(route, after) === 'space') makeCurrent({ space: after.space });
  if (route === 'lab') {
    if (hasChanged('corpus') && before.view === 'bench' && after.view === 'bench') followCorpus(after.corpus);
  } else if (hasChanged('text') || hasChanged('corpus')) isReplaced = keepText(before, after) || isReplaced;

  for (const [name, form] of retyped) if (form !== true) keepTyped(form, before[name], after[name] ?? '');
  if (retyped.length > 0)
    rememberVisit(route, Object.fromEntries(typed.map(([name]) => [name, after[name]])));
  if (isReplaced) offerWayBack(getText().ui.undo.replaced);
  else if (retyped.length > 0 || hasChanged('text')) withdrawWayBack();
}

/** The address bar lags behind fast typing, so a page that is reloaded asks what it should have said. */
function resume(): void {
  const lagging = savedForTab('address', 1, asStrings);
  const hash = lagging.get()[location.hash];
  lagging.set({});
  if (hash) replaceHash(hash);
  addEventListener('pagehide', () => lagging.set(asStrings({ [location.hash]: unwrittenHash() })));
}

/** Call once the library has opened. */
export function startFollowing(): void {
  resume();
  arrive();
  arrivals.subscribe(arrive);
  edits.subscribe(({ before, after }) => watch(before, after));
}
