import { fromText } from '../csv/spreadsheet.ts';
import { cleanText, readPair, unmarked, withoutHtml } from './cells.ts';
import { columnNamed, findHeader, isTitle } from './headings.ts';
import { isWide, mostly, readRows, toRow, type Row } from './rows.ts';

/** The header of a list that the page exported. */
export const EXPORT_HEADER = ['Word', 'Clue', 'Language'];
/** Guesses look no further, so they take the same time for any file. */
export const SAMPLE_ROWS = 200;
const MAX_COLUMNS = 60;

/** A comment, a heading or code fence in Markdown, or a worksheet's "Name: Sarah". */
const REMARK = /^(#+ ?\p{L}|\/\/|```|Topic: |(Name|Date|Class|Teacher): [\p{Lu}\d_](?!.*(,| \p{Ll})))/u;
const GAP = /(?<=\S)(?: ?\t| {2})\s*(?=\S)/;
const CONTENT = /[\p{L}\p{N}\p{Emoji_Presentation}]/u;
/** A capital or a plural names the list after it, but "happy: glad, cheerful" gives synonyms. */
const LABELLED = /^(Words|Spellings):|^(\p{Lu}[^:,]*|[^:,]*[^s]s):,? [^\s:]+, \S+(,|$| and )/u;
const CHAIN = /^\S+( [-–—] \S+){2,}$/;
const BETWEEN_PAIRS = /, (?=[^\s,]+(?: [-–—=]|:) )/;

export interface Table {
  titles: Row[];
  rows: Row[];
  /** Whether the first row looks like a header. */
  hasHeader: boolean;
  /** Whether the rows were typed as "word - meaning". */
  isPairs: boolean;
}

export const isExport = (rows: Row[]) => rows[0]?.cells.join() === EXPORT_HEADER.join();

export function readTable(text: string): Table {
  const read = readRows(text);
  const clean = isExport(read) ? read.map((row) => toRow(row.line, row.cells.map(fromText))) : tidy(read);
  const isTyped = prevails(clean, ({ text }) => !REMARK.test(text) && !CHAIN.test(text) && !!readPair(text));
  const all = clean
    .flatMap((row, at) =>
      isTyped || (at === 0 && LABELLED.test(row.text)) ? readTypedLine(row, at, clean) : row,
    )
    .filter((row) => CONTENT.test(row.text));
  const listed = all.filter((row) => !isTitleRow(row));
  const at = findHeader(listed.slice(0, SAMPLE_ROWS));
  const rows = listed.slice(Math.max(at, 0));
  const titles = [...all.filter(isTitleRow), ...listed.slice(0, Math.max(at, 0))];
  return { titles, rows, hasHeader: at >= 0, isPairs: isTyped && rows.some(isWide) };
}

/** The first columns that hold anything, each with its first cell. */
export function columnNames({ rows }: Table): { column: number; name: string }[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const used = [...Array(MAX_COLUMNS).keys()].filter((column) => sample.some(({ cells }) => cells[column]));
  return used.map((column) => ({ column, name: rows[0]?.cells[column] ?? '' }));
}

/** Whether rows typed in some way outnumber the rows of a table, with no header to say that it is one. */
function prevails(rows: Row[], isTyped: (row: Row) => boolean): boolean {
  const tabular = rows.filter((row) => isWide(row) && !isTyped(row));
  const hasHeader = mostly(tabular[0]?.filled ?? [], columnNamed);
  return !hasHeader && rows.filter(isTyped).length >= Math.max(1, tabular.length);
}

/** Plain text in every cell. Anki names the columns that are its own, and people line up theirs with spaces. */
function tidy(rows: Row[]): Row[] {
  const anki = rows.slice(0, 10).map(({ text }) => Number(/^#\w+ column:(\d+)$/.exec(text)?.[1]));
  const isSpaced = prevails(rows, (row) => GAP.test(row.cells[0] ?? ''));
  const plain = (cell: string) => withoutHtml(cell).split('\n').map(cleanText).join('\n').trim();
  return rows.map((row) => {
    const cells = row.cells.map((cell, at) => (isWide(row) && anki.includes(at + 1) ? '' : cell));
    return toRow(row.line, (isSpaced ? row.text.split(GAP) : cells).map(plain));
  });
}

/** A title stands alone, or has a comma in it: "Week 3, Mrs Patel". */
function isTitleRow({ text, filled: [first = '', ...others] }: Row): boolean {
  const isRest = (cell: string) => /^[\p{Lu}\d]\S* [\p{Lu}\d]/u.test(cell) && !columnNamed(cell);
  return REMARK.test(text) || (isTitle(first) && others.every(isRest));
}

/** A word and its meaning become two cells. "Week 1: apple" and "Fruit: apple, grape" become a title and a list. */
function readTypedLine({ line, text }: Row, index: number, rows: Row[]): Row[] {
  const [head = '', tail = ''] = readPair(text) ?? [];
  // "Week 3 - Fruit" is all title, but not "Day 1 - Apple" above "Day 2 - Grape".
  const isTopic =
    /^\p{Lu}[^,]*$/u.test(tail) && index === 0 && !isTitle(readPair(rows[1]?.text ?? '')?.[0] ?? '');
  if (REMARK.test(text) || (isTitle(head) && isTopic)) return [toRow(line, [text])];
  const isLabel = isTitle(head) || (!!head && text.startsWith(`${head}:`) && LABELLED.test(text));
  if (isLabel) return [toRow(line, [`${head}:`]), toRow(line, [tail])];
  const parts = unmarked(text).split(BETWEEN_PAIRS);
  return parts.map((part) => toRow(line, readPair(part) ?? [part]));
}
