import { parse } from 'csv-parse/browser/esm/sync';

/** Lines count from 1. Empty cells stay in `cells`, so that columns line up. `text` is the others, joined. */
export type Row = { line: number; cells: string[]; filled: string[]; text: string };

/** A tie goes to the first: a meaning often holds a comma, and seldom a tab. */
const SEPARATORS = ['\t', '|', ';', ','];
/** Typed, and not CSV: read as CSV, it would swallow every line below it. */
const UNCLOSED_QUOTE = /"(?<=(?:^|[\n\t,;|])\s*")[^"]*$/;

export function toRow(line: number, cells: string[]): Row {
  const filled = cells.filter((cell) => cell !== '');
  return { line, cells, filled, text: filled.join(', ') };
}

export const isWide = (row: Row) => row.filled.length > 1;
export const mostly = <Item>(items: Item[], test: (item: Item) => unknown) =>
  items.filter(test).length > items.length / 2;

export function readRows(source: string): Row[] {
  const text = source.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n').replace(/^\ufeff/, '');
  const lines = text.replace(/"[^"\n]*"/g, '""').split('\n');
  const count = (form: RegExp) => lines.filter((line) => form.test(line)).length;
  // Papa Parse's own guess fails below a title, and csv-parse's on an accent.
  // A separator counts double where no space follows it, as one would in prose.
  const scores = SEPARATORS.map((mark) => count(RegExp(`[${mark}]`)) + count(RegExp(`[${mark}](?! )`)));
  // Excel's way to name the separator.
  const declared = /^"?sep=([\t,;|])/i.exec(text)?.[1];
  const records = parse(text, {
    delimiter: declared ?? SEPARATORS[scores.indexOf(Math.max(...scores, count(/\S/) / 3))] ?? ',',
    quote: !UNCLOSED_QUOTE.test(text.replaceAll('""', '')),
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
  });
  let next = 1;
  const rows = records.map((cells) => {
    const row = toRow(next, cells);
    next += row.text.split('\n').length;
    return row;
  });
  return declared ? rows.slice(1) : rows;
}
