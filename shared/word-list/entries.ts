import { unmarked } from './cells.ts';
import { isCapitalised, namesWords } from './headings.ts';
import type { Layout } from './layout.ts';
import type { AsideCode, LeftOutReason } from './reasons.ts';
import { isWide } from './rows.ts';
import { bareWord } from './spelling.ts';
import type { Table } from './table.ts';

/** A piece of the list. One with a reason is already left out. */
export type Entry = { text: string; line: number; clue?: string; reason?: LeftOutReason };

/** But not inside brackets. */
const BETWEEN_WORDS = /(?:[,;\t\n|•·，、]| [-–—/] | (?=\d{1,3}[.)]))(?<!\([^()]{0,200})/;
const LAST_AND = /(?:and|&) (?=\S+$)(?<=, (?:\S+ )?(?:and|&) )/;
const SMALL_WORD = /^(a|an|the|of|to|in|on|at|by|for|is|are|it|or|and|my|our)$/i;
const TOTAL = /^((Grand t|Grand T|Subt|T)otal|TOTAL|Sum|Summe|Gesamt)s?:?, \P{L}+$/u;

const leftOut = ({ text, line }: Entry, code: AsideCode): Entry => ({ text, line, reason: { code } });

/** The table's single words, each with its clue, and what is not meant as a word. */
export function readEntries({ titles, rows }: Table, { hasHeader, wordColumn, clueColumn }: Layout): Entry[] {
  const header = hasHeader ? rows[0] : undefined;
  const names = header && isWide(header) ? header.cells : undefined;
  const headings = header && (!names || wordColumn === 'all') ? [...titles, header] : titles;
  const width = rows.filter(isWide).reduce((least, row) => Math.min(least, row.cells.length), Infinity);
  // Under "Word, Meaning, Word, Meaning" the meanings are not words too.
  const isWords = names?.map(namesWords) ?? [];
  const others = isWords.filter(Boolean).length > 1 ? isWords.map((is) => !is) : [];

  const cells = rows.slice(Number(hasHeader)).flatMap((row): (Entry & { column?: number })[] => {
    const { line, cells } = row;
    // Tables pasted one under another each bring their header.
    if (names && row.text === header?.text) return [leftOut(row, 'heading')];
    if (row === rows.at(-1) && TOTAL.test(row.text)) return [leftOut(row, 'total')];
    if (wordColumn === 'all' && !names) return [{ text: row.text, line }];
    if (wordColumn === 'all')
      return cells.map((text, column) =>
        text && others[column] ? leftOut({ text, line }, 'other-column') : { text, line, column },
      );
    const text = cells[wordColumn];
    if (!text || clueColumn === 'none') return [text ? { text, line } : leftOut(row, 'other-column')];
    // Cells past the last column come from commas in it.
    const end = clueColumn + 1 === (names?.length ?? width) ? undefined : clueColumn + 1;
    return [{ text, line, clue: cells.slice(clueColumn, end).filter(Boolean).join(', ') }];
  });
  // Under "Week 1" and "Week 2", each column is a list of its own.
  cells.sort((one, other) => (one.column ?? 0) - (other.column ?? 0));
  const pieces = cells.flatMap((cell) => splitList(cell, BETWEEN_WORDS));
  return [...headings.map((row) => leftOut(row, 'heading')), ...splitOnSpaces(pieces)];
}

function splitList(entry: Entry, between: RegExp): Entry[] {
  if (entry.reason) return [entry];
  const pieces = entry.text.replace(LAST_AND, ',').split(between);
  const texts = pieces.map((piece) => unmarked(piece.trim())).filter(Boolean);
  return (texts.length > 0 || !entry.text ? texts : [entry.text]).map((text) => ({ ...entry, text }));
}

/** Among single words "polar bear" is a phrase, as it is beside a clue. Among rows of words it is two more. */
function splitOnSpaces(entries: Entry[]): Entry[] {
  const open = entries.filter(({ reason }) => !reason);
  const runs = (least: number) => open.filter(({ text, clue }) => !clue && countWords(text) >= least);
  const isRows = runs(3).length >= open.length / 2 || runs(2).length === open.length;
  const split = new Set(isRows ? runs(2) : runs(5).filter(({ text }) => !isCapitalised(text)));
  return entries.flatMap((entry) => (split.has(entry) ? splitList(entry, / /) : entry));
}

/** None in a sentence, which small words such as "the" and "of" give away. */
function countWords(text: string): number {
  const words = bareWord(text).match(/\p{L}\S*/gu) ?? [];
  return words.filter((word) => SMALL_WORD.test(word)).length < words.length / 6 ? words.length : 0;
}
