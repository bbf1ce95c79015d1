import toyCorpus from '../../../assets/toy-corpus.txt';
import { packsOf } from '../../engine/packs';
import { integer, longText, text } from '../../state/fields';
import { listItems } from '../storage/catalog';
import { current } from '../storage/current';
import { dateOf, isText, type TextItem } from '../storage/items';

/** A longer text makes a link that chat programs and QR codes cut short. */
export const MAX_TEXT_LENGTH = 20_000;

/** The setting `text`: the corpus that travels between the simulators, a sentence a line. */
export const corpusText = longText(toyCorpus.trim(), MAX_TEXT_LENGTH);

export const MAX_WINDOW = 10;

/** The setting `window`, which travels with the text. */
export const corpusWindow = integer(1, MAX_WINDOW, 2);

/** Where a link has no `text`, `corpus` names one: an example, or a text in the library. */
export const textSettings = { text: corpusText, corpus: text('') };

export const defaultCorpus = () =>
  packsOf('corpus').some(({ name }) => name === 'text8') ? 'text8' : 'wikipedia';

/** `own` stands for the text that the user last worked on. */
export function ownTextNamed(name: string): TextItem | undefined {
  const texts = listItems().filter(isText);
  const named = texts.find(({ id }) => id === (name === 'own' ? current.get().corpus : name));
  return named ?? (name === 'own' ? texts.sort((a, b) => dateOf(b) - dateOf(a))[0] : undefined);
}
