import type { Language } from '../languages/language.ts';
import { unmarked } from './cells.ts';
import { columnNamed } from './headings.ts';
import { isWide, mostly, type Row } from './rows.ts';
import { bareWord } from './spelling.ts';
import { columnNames, SAMPLE_ROWS, type Table } from './table.ts';

/** What a host may say about a table. Columns count from 0. */
export interface Layout {
  hasHeader: boolean;
  wordColumn: number | 'all';
  clueColumn: number | 'none';
}

/** A word and a phrase, but not "apple, grape and lemon". */
const CARD = /^[^\t]+\t(?!(\S+ )?(and|&) \S+$)[^\t ]* [^\t]*$/;
const NUMBERING = /(^|, )[^\p{L}\s,]+,? \p{L}/gu;
const GRAMMAR = /^(n|v|adj|adv|noun|verb|adjective|adverb|pronoun|preposition)\.?$/i;

/** Guesses whatever the host has not said: by a column's name, or else by what it holds. */
export function guessLayout(table: Table, language: Language, said: Partial<Layout>): Layout {
  const hasHeader = said.hasHeader ?? table.hasHeader;
  const header = table.rows.slice(0, Number(hasHeader)).find(isWide);
  const body = table.rows.slice(Number(hasHeader), SAMPLE_ROWS);
  const wide = body.filter(isWide);
  const columns = columnNames(table).filter(({ column }) => column !== said.clueColumn);
  const named = (name: string) => columns.filter((each) => header && columnNamed(each.name) === name);
  const holding = (kind: ReturnType<typeof kindOf>) =>
    columns.filter(({ column }) => kindOf(column, wide) === kind);
  const [words, phrases] = [holding('words'), holding('phrases')];

  function guessWords() {
    const [best] = [...named('words'), ...named(language.code), ...named('answers')];
    if (table.isPairs) return best ?? columns[0];
    if (typeof said.clueColumn === 'number') return best ?? words[0] ?? columns[0];
    if (best) return named('words').length > 1 ? undefined : best;
    // One line is a list, unless it is a flashcard.
    if (!header && wide.length <= Math.max(1, body.length / 2))
      return body.length === 1 && CARD.test(body[0]?.cells.join('\t') ?? '') ? words[0] : undefined;
    // Lists side by side each have their own numbering, or a heading such as "Week 2".
    const numberings = header ? header.text.match(/ (\d+|\w)(,|$)/g) : wide[0]?.text.match(NUMBERING);
    if (words.length > 1 && numberings?.length === words.length && phrases.length === 0) return undefined;
    // Of two columns of words, the second is likelier a translation. More are a grid.
    const isOneList = header ? words.length <= 2 : words.length === 2 && wide.length > 2;
    return isOneList || phrases.length > 0 || holding('labels').length > 0 ? words[0] : undefined;
  }

  const wordColumn = said.wordColumn ?? guessWords()?.column ?? 'all';
  if (wordColumn === 'all') return { hasHeader, wordColumn, clueColumn: 'none' };
  const kinds = [named('clues'), table.isPairs ? columns : phrases, words];
  // Of lists side by side, each has its clues on its right.
  const clues = kinds.flatMap((kind) => [...kind.filter(({ column }) => column > wordColumn), ...kind]);
  const clue = clues.find((each) => each.column !== wordColumn && !named('other').includes(each));
  return { hasHeader, wordColumn, clueColumn: said.clueColumn ?? clue?.column ?? 'none' };
}

function kindOf(column: number, rows: Row[]): 'numbers' | 'labels' | 'phrases' | 'words' {
  const cells = rows.flatMap((row) => row.cells[column] || []).map(unmarked);
  if (!mostly(cells, (cell) => /\p{L}{2}/u.test(cell))) return 'numbers';
  // One phrase at the end of a ragged line does not make a column of meanings.
  if (cells.length <= rows.length / 2) return 'words';
  if (new Set(cells).size <= cells.length / 2 || mostly(cells, (cell) => GRAMMAR.test(cell))) return 'labels';
  // "the house" is a word, but "a fruit" is how a meaning starts.
  const meanings = cells.filter((cell) => /^an? /i.test(cell) || / \S+ /.test(bareWord(cell)));
  const isProse = meanings.length >= cells.length / 2 || mostly(cells, (cell) => /\s/.test(bareWord(cell)));
  return isProse ? 'phrases' : 'words';
}
