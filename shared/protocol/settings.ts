import { FORMATS, type FormatName } from '../formats/index.ts';
import type { LanguageCode } from '../languages/index.ts';
import type { HardMode } from '../rules/hard-mode.ts';

// Apart from the schemas, so that the page can have the figures without the validator.

export const RANGES = {
  wordLength: [4, 8],
  maxGuesses: [4, 10],
  rounds: [1, 20],
  timeLimitSeconds: [5, 3600],
  lastCallSeconds: [5, 600],
  teams: [2, 6],
  cutPercent: [0, 50],
} as const;

export const MAX_HOST_WORDS = 500;
/** Wider than `RANGES.wordLength`, which is the lengths that have lists. */
export const HOST_WORD_LENGTHS = [3, 12] as const;
export const MAX_CLUE_LENGTH = 120;
export type HostWord = string | { word: string; clue: string };

export const MAX_BOTS = 8;
export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export const RANKINGS = ['speed', 'guesses'] as const;
export type Ranking = (typeof RANKINGS)[number];

/** The settings that everyone may see: all but the host's words. */
export interface Rules {
  /** Of the words. Each viewer's page has its own. */
  language: LanguageCode;
  timeLimitSeconds: number;
  lastCallSeconds: number;
  wordLength: number;
  maxGuesses: number;
  rounds: number;
  ranking: Ranking;
  format: FormatName;
  hardMode: HardMode;
  blind: boolean;
  generatedNames: boolean;
  bots: BotLevel[];
  /** 0 for none. */
  teams: number;
  /** The least share of a knockout's field that drops in a round that someone solves. */
  cutPercent: number;
  /** A player who has solved sees the others' letters. */
  peek: boolean;
  /** Any string of the language's letters is an accepted guess. */
  anyLetters: boolean;
  /** The room sees generated names, and the host alone can read those that people typed. */
  privateNames: boolean;
}

export interface Settings extends Rules {
  /** As the host wrote them. They are folded when used, so they follow a change of language. */
  words: HostWord[];
}

export const DEFAULT_RULES: Rules = {
  language: 'en',
  timeLimitSeconds: 180,
  lastCallSeconds: 0,
  wordLength: 5,
  maxGuesses: 6,
  rounds: 1,
  ranking: 'speed',
  format: 'points',
  hardMode: 'off',
  blind: false,
  generatedNames: false,
  bots: [],
  teams: 0,
  cutPercent: 0,
  peek: false,
  anyLetters: false,
  privateNames: false,
};

/**
 * Why these rules cannot hold together. A setting that the format has no use for, such as `rounds` in a knockout or a cut
 * outside one, is no conflict: it is kept for when the format changes.
 */
export function conflictIn({ format, teams }: Rules): 'teams-in-knockout' | null {
  return teams > 0 && !FORMATS[format].hasTeams ? 'teams-in-knockout' : null;
}

/** Whether everyone is shown under a generated name. */
export function hidesNames({ generatedNames, privateNames }: Partial<Rules>): boolean {
  return Boolean(generatedNames) || Boolean(privateNames);
}
