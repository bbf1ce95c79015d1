// From the user's files, whatever their format, to one plain text.

import { refuseForeign } from '../../generated/engine';
import { bytesOf, held, markedEncoding, nameOf, type Source } from '../blobs';
import type { Bytes } from '../delivery';
import { detailOf, inFile } from '../errors';
import { contents } from '../gzip';
import { binaryFile, decode, FILE_BREAK, SIGNATURE_BYTES, textBytes } from '../jobs/corpus';
import { isZip } from '../unzip';
import { membersOf } from '../zip';
import type { ReadNews, TableChoices } from './choices';
import { textColumn } from './columns';
import { kindOf, type TextKind } from './kinds';
import { textOfMarkdown, textOfMarkup, textOfSubtitles, withoutMarkup } from './markup';
import { cellsOf, readTable, tableText, unclear, viewOf } from './table';

export interface ExtractOptions extends TableChoices {
  encoding?: string;
  /** For only those files that are not UTF-8. */
  otherEncoding?: string;
}

const WORD_BODY = 'word/document.xml';
/** Text, but nobody's writing: they come with a saved page or a chat. */
const ATTACHMENT = /\.(svg|css|m?js|vcf)$/i;
/** Such a file is read once, and then looked at in memory. */
const SMALL_FILE = 1 << 18;
const FILES_NAMED = 10;

class Extraction {
  readonly texts: string[] = [];
  readonly passedOver: { name: string; error: unknown }[] = [];
  private bytes = 0;

  constructor(
    private readonly options: ExtractOptions,
    private readonly report: (news: ReadNews) => void,
    private readonly surelyTable?: Source,
  ) {}

  /** A zip is opened, and so is a Word document inside one. */
  async add(given: Source, depth = 0): Promise<void> {
    const name = nameOf(given);
    try {
      const file = given.size > SMALL_FILE ? given : held(await bytesOf(given), given);
      if (depth === 0 && (await isZip(file))) return await this.addMembers(file, name);
      if (depth === 1 && /\.docx$/i.test(name))
        return await this.addMembers(held(await textBytes(file)), name, 2);
      const start = await contents(file, SIGNATURE_BYTES);
      const opening = new TextDecoder(markedEncoding(start) ?? this.options.encoding).decode(start);
      const named = kindOf(name, opening);
      const kind = named === 'plain' && given === this.surelyTable ? 'table' : named;
      if (kind !== 'html' && kind !== 'xml') refuseForeign(start);
      if (opening.includes('\0') || (depth > 0 && ATTACHMENT.test(name))) throw binaryFile();
      this.texts.push(await this.textOf(await this.decoded(file), kind, name));
    } catch (error) {
      if (!detailOf(error, 'foreignFile')) throw inFile(name, error);
      this.passedOver.push({ name, error: inFile(name, error) });
    }
  }

  private async addMembers(zip: Source, name: string, depth = 1): Promise<void> {
    for (const member of await membersOf({ ...zip, name }, WORD_BODY)) {
      if (nameOf(member) === WORD_BODY) this.texts.push(textOfMarkup(await this.decoded(member), 'docx'));
      else await this.add(member, depth);
    }
  }

  private async decoded(file: Source): Promise<string> {
    const bytes = await textBytes(file, this.bytes);
    this.bytes += bytes.length;
    const { encoding, otherEncoding } = this.options;
    try {
      return decode(bytes, file.type, encoding);
    } catch (error) {
      if (otherEncoding && detailOf(error, 'encoding')) return decode(bytes, '', otherEncoding);
      throw error;
    }
  }

  private async textOf(text: string, kind: TextKind, name: string): Promise<string> {
    if (kind === 'plain' || !text.trim()) return text;
    if (kind === 'html' || kind === 'xml') return textOfMarkup(text, kind);
    if (kind === 'markdown') return textOfMarkdown(text);
    if (kind !== 'json' && kind !== 'table') return textOfSubtitles(text, kind);
    const table = readTable(tableText(name, text, kind === 'json'), 'text', this.options);
    const { value, isClear } = textColumn(table, this.options);
    if (!isClear || this.texts.length === 0) this.report({ table: viewOf(table, value) });
    if (!isClear) throw unclear(table, 'textColumn');
    // A row is a paragraph.
    return value ? cellsOf(table, value).map(withoutMarkup).join('\n\n') : '';
  }
}

/** The text in UTF-8. What is no text is passed over, unless there is nothing else. */
export async function extractTexts(
  files: Source[],
  options: ExtractOptions,
  report: (news: ReadNews) => void,
): Promise<Bytes> {
  const extraction = new Extraction(
    options,
    report,
    files.length === 1 && options.textColumn !== undefined ? files[0] : undefined,
  );
  for (const file of files) await extraction.add(file);
  const { texts, passedOver } = extraction;
  if (passedOver[0] && texts.length === 0) throw passedOver[0].error;
  const names = passedOver.slice(0, FILES_NAMED).map(({ name }) => name);
  if (names.length > 0) report({ notice: { kind: 'passedOver', count: passedOver.length, names } });
  return new TextEncoder().encode(texts.join(FILE_BREAK));
}
