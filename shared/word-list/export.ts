import { stringify } from 'csv-stringify/browser/esm/sync';
import { LANGUAGE_CODES, type LanguageCode } from '../languages/index.ts';
import { asText, CSV_FORMAT } from '../csv/spreadsheet.ts';
import type { ListWord } from './read-list.ts';
import { EXPORT_HEADER, isExport, type Table } from './table.ts';

/** A CSV that reads back exactly. Excel reads UTF-8 only after a byte order mark. */
export function exportList(words: readonly ListWord[], language: LanguageCode): string {
  const data = words.map(({ word, clue }) => [asText(word), clue && asText(clue), language]);
  return stringify([EXPORT_HEADER, ...data], { ...CSV_FORMAT, bom: true });
}

export const exportedLanguage = ({ rows }: Table): LanguageCode | undefined =>
  isExport(rows) ? LANGUAGE_CODES.find((code) => code === rows[1]?.cells[2]) : undefined;
