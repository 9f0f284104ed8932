import type { Language } from '../languages/language.ts';
import { MAX_CLUE_LENGTH, MAX_HOST_WORDS, type HostWord } from '../protocol/settings.ts';
import { cleanText } from './cells.ts';
import { readEntries, type Entry } from './entries.ts';
import { guessLayout, type Layout } from './layout.ts';
import type { Change, LeftOutReason } from './reasons.ts';
import { readSpelling } from './spelling.ts';
import type { Table } from './table.ts';

/** As it is written. The clue is empty where there is none. */
export type ListWord = { word: string; clue: string };

export interface Reading {
  /** In order, without repeats. */
  words: ListWord[];
  changed: Change[];
  /** Refused words first, then headings and notes; each in line order. */
  leftOut: { text: string; line: number; reason: LeftOutReason }[];
}

type IsBanned = (folded: string) => boolean;

/** Reads a host's own words from a table, by what the host has said of its layout and a guess at the rest. */
export function readList(
  table: Table,
  language: Language,
  { said = {}, isBanned }: { said?: Partial<Layout>; isBanned?: IsBanned } = {},
): Reading & { layout: Layout } {
  const layout = guessLayout(table, language, said);
  return { ...checkEntries(readEntries(table, layout), language, isBanned), layout };
}

/** Takes the entries that can be played. */
export function checkEntries(entries: readonly Entry[], language: Language, isBanned?: IsBanned): Reading {
  const words = new Map<string, ListWord>();
  const changed: Change[] = [];

  function take(text: string, clue = ''): LeftOutReason | undefined {
    const { given, word, folded, reason } = readSpelling(cleanText(text), language);
    if (reason) return reason;
    if (isBanned?.(folded)) return { code: 'banned' };
    if (words.has(folded)) return { code: 'duplicate' };
    if (words.size === MAX_HOST_WORDS) return { code: 'list-full', max: MAX_HOST_WORDS };

    const whole = cleanText(clue);
    const isLong = whole.length > MAX_CLUE_LENGTH;
    if (given.toLowerCase() !== word.toLowerCase())
      changed.push({ code: 'shortened', from: given, to: word });
    if (word.toLowerCase() !== folded) changed.push({ code: 'folded', from: word, to: folded });
    if (isLong) changed.push({ code: 'clue-cut', from: whole, to: word });
    // A cut between the halves of an emoji would leave half a character.
    const cut = () => `${whole.slice(0, MAX_CLUE_LENGTH - 1).replace(/ \S{0,20}$|\p{Cs}$/u, '')}…`;
    words.set(folded, { word, clue: isLong ? cut() : whole });
    return undefined;
  }

  const refused = entries.flatMap(({ text, line, clue, reason: aside }) => {
    const reason = !aside && take(text, clue);
    return reason ? { text, line, reason } : [];
  });
  const asides = entries.flatMap(({ text, line, reason }) => (reason ? { text, line, reason } : []));
  const leftOut = [refused, asides].flatMap((list) => list.sort((one, other) => one.line - other.line));
  return { words: [...words.values()], changed, leftOut };
}

/** "Apples" gives away apple, but "catch" does not give away cat. */
export function clueGivesAway({ word, clue }: ListWord, language: Language): boolean {
  const answer = language.fold(word);
  const parts = language.fold(clue).split(/\P{L}+/u);
  if (answer.length > 4) return parts.some((part) => part.includes(answer));
  return answer !== '' && ['', 's', 'es', 'd', 'ed', 'ing'].some((ending) => parts.includes(answer + ending));
}

export const toHostWord = ({ word, clue }: ListWord): HostWord => (clue ? { word, clue } : word);
