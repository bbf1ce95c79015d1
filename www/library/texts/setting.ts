import toyCorpus from '../../../assets/toy-corpus.txt';
import { integer, longText } from '../../state/fields';

/** A longer text makes a link that chat programs and QR codes cut short. */
export const MAX_TEXT_LENGTH = 20_000;

/** The setting `text`: the corpus that travels between the simulators, a sentence a line. */
export const corpusText = longText(toyCorpus.trim(), MAX_TEXT_LENGTH);

export const MAX_WINDOW = 10;

/** The setting `window`, which travels with the text. */
export const corpusWindow = integer(1, MAX_WINDOW, 2);
