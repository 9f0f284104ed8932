import { LANGUAGE_CODES } from '../languages/index.ts';
import { cleanText, isMarked } from './cells.ts';
import { isWide, mostly, type Row } from './rows.ts';

const MAX_TITLE_ROWS = 4;
const NUMBERED =
  /\b(week|wk|unit|list|lesson|year|grade|term|set|group|round|day|level|class|chapter|page|column) ?(\d+|[a-z]\b|(one|two|three|four|five|six)\b)/;
const ABOUT_WORDS = /\b(words|spellings?|vocab|vocabulary|list|homework)\b/;

const COLUMN_NAMES = Object.entries({
  words:
    /^((key|new|target|spelling|vocab|vocabulary|my|the) ?)?(words?|spellings?|terms?|vocab|vocabulary|mots?|palabras?|palavras?|wort|wörter|vokabeln?)( ?list)?( ?\d+)?$/,
  answers: /^(answers?|solutions?|front|entry|items?|names?)$/,
  clues:
    /^(back|(d[eé]finition|meaning|translation|description|hint|clue|gloss|question|indice|pista|dica|significado)s?|definición|definição|bedeutung|hinweis)$/,
  other:
    /^(#|no|nr|num|number|id|list|week|lesson|unit|round|date|level|easy|medium|hard|length|score|language|category|topic|type|tags|pos|part of speech|(example|sentence|note)s?)$/,
});

/** A list's other column may be in a language that the game does not play. */
const CODES = [...LANGUAGE_CODES, 'it', 'nl'];
/** "englisch" and "inglés" are both "en". */
const LANGUAGE_NAMES = new Map(
  CODES.flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'language' });
    return CODES.map((code) => [names.of(code)?.toLowerCase(), code]);
  }),
);

const plain = (cell: string) => cleanText(cell.toLowerCase().replace(/\([^()]*\)|[_*:."-]/g, ' '));

/** What a column with this heading holds: a key of `COLUMN_NAMES`, or a language's code. */
export function columnNamed(cell: string): string | undefined {
  const name = plain(cell);
  const known = LANGUAGE_NAMES.get(name) ?? COLUMN_NAMES.find(([, pattern]) => pattern.test(name))?.[0];
  return known ?? (NUMBERED.test(name) ? 'other' : undefined);
}

export const namesWords = (cell: string) => columnNamed(cell) === 'words';
export const isCapitalised = (text: string) => /^\P{L}*\p{Lu}/u.test(text);

/** Whether text is a title wherever it stands: "Week 3 spellings", "Animals:". */
export function isTitle(text: string): boolean {
  if (text.endsWith(':')) return true;
  const words = plain(text).split(' ');
  // "apple words grape" is a row of words, so a title needs a capital, or to end as one does.
  const about = isCapitalised(text) ? words : words.slice(-1);
  return (
    words.length > 1 && words.length < 9 && (NUMBERED.test(plain(text)) || ABOUT_WORDS.test(about.join()))
  );
}

/** The index of the row that heads the list, or -1. Only titles stand above it. */
export function findHeader(rows: Row[]): number {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const heads = top.map((row, at) => (isWide(row) ? headsColumns : headsList)(row, rows.slice(at + 1)));
  const isTitleOf = (header: Row) => (row: Row, at: number) =>
    (isCapitalised(row.text) && row.filled.length < header.filled.length) ||
    (!isWide(row) && (/^\p{Lu}.* /u.test(row.text) || (heads[at] && !namesWords(row.text))));
  return top.findLastIndex((row, at) => heads[at] && top.slice(0, at).every(isTitleOf(row)));
}

/** Several cells are a header if they have the usual names, or are unlike the cells below them. */
function headsColumns({ cells, filled: names, text }: Row, below: Row[]): boolean {
  if (mostly(names, columnNamed)) return true;
  if (/(^|, )(an?|to) /i.test(text) || isMarked(text)) return false;
  const isOver = (pattern: RegExp) =>
    cells.some((name, at) => /^\p{L}/u.test(name) && mostly(below, (row) => row.cells[at]?.match(pattern)));
  const standsOut = names.every(isCapitalised) && !below.some((row) => row.filled.some(isCapitalised));
  if (standsOut || isOver(/^\P{L}+$/u)) return below.length > (names.some(namesWords) ? 0 : 1);
  return names.some(namesWords) && isOver(names.length === 2 || names.every(isCapitalised) ? /./ : / /);
}

/** One cell is a heading if it has the usual name, or is unlike the rows below it. */
function headsList({ text, line }: Row, below: Row[]): boolean {
  const [next] = below;
  if (!next || isMarked(text) || text.includes(',')) return false;
  if (namesWords(text) || (isMarked(next.text) && mostly(below, (row) => isMarked(row.text)))) return true;
  // A capital alone proves nothing: phones put one on the first word of anything.
  if (!isCapitalised(text)) return false;
  if (text.split(' ').length < 3 && mostly(below, (row) => /,| .+ /.test(row.text))) return true;
  const standsOut = !isCapitalised(next.text);
  if (text.includes(' ')) return standsOut && !/ \p{Ll}/u.test(text);
  const restIsTight = below.length > 1 && below.at(-1)?.line === next.line + below.length - 1;
  if (next.line > line + 1 && (standsOut || restIsTight)) return true;
  // "Answer" is a heading above "Apple", and a word to play above "Question". "Round" is one above "Square".
  const named = columnNamed(text);
  return !!named && (standsOut || (named !== 'other' && named !== 'clues' && !columnNamed(next.text)));
}
