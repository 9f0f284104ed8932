// What the browser stores, in the current format. Changing a shape takes a step in upgrades.ts.

import type { LanguageCode } from '../../../shared/languages/index.ts';

export interface SeatKey {
  token: string;
  /** Its name in the room. Null before joining and after leaving. */
  name: string | null;
}

export interface StoredSeat extends SeatKey {
  /** This browser made the room. */
  isHost?: boolean;
  /** The room is a challenge whose answer the player had already seen. */
  knowsFirstWord?: boolean;
  /** The browser's other seats in this room, which private links have displaced. */
  others?: SeatKey[];
  /** The seat has a generated name in place of a refused one, and the player has yet to settle it. */
  wasNameRefused?: boolean;
  /** The code of the league whose page led here. */
  league?: string | null;
  /** When it was last saved. A seat from format 1 has no date, and is never given one. */
  at?: number | null;
}

export interface StoredPerson {
  token: string;
  /** How often "Not you?" has been used, so that other tabs can tell. */
  freshStarts?: number;
}

export interface RecentRoom {
  code: string;
  at: number;
  watchCode?: string;
  /** Missing when the player is the host. */
  hostName?: string;
}

export interface StoredLeague {
  code: string;
  title: string;
  /** The one that it was made or joined with. A private link may since have replaced the browser's own. */
  token: string;
  isForgotten?: true;
}

/** A challenge whose link the player has copied or shared. */
export interface SentChallenge {
  id: string;
  /** Of the seat that it was sent from, which need not be the browser's own. */
  token: string;
  at: number;
  /** As it was sent: it names the sender, and the address that friends can reach. */
  link?: string;
}

export interface StoredStats {
  races: number;
  wins: number;
  /** Wins in a row. */
  streak: number;
  bestStreak: number;
  bestTimeMs: number | null;
  /** At index 0, how many rounds were solved in one guess. */
  solvedIn: number[];
  /** "PLAYER:ROUND" of the last round counted in each recent room, so a reload or a second tab counts nothing twice. */
  counted: string[];
  /** Those of `counted` that are not yet won or lost. */
  undecided?: string[];
  /** Those of `undecided` whose solve is already in the figures. */
  solved?: string[];
  /** The ids of the latest challenges whose answer this browser has shown. */
  seenChallenges?: string[];
}

/** Only what the player has chosen is stored, so that the rest can follow the device. */
export interface StoredPreferences {
  name?: string;
  /** Null once it has been forgotten. */
  character?: { animal: string; colour: number } | null;
  theme?: 'system' | 'light' | 'dark';
  /** The name of a keyboard layout, for each language that has it and is not in `layouts`. */
  layout?: string;
  /** By language code. */
  layouts?: Partial<Record<string, string>>;
  /** Of the daily race and Play now. Null follows the page. */
  wordLanguage?: LanguageCode | null;
  highContrast?: boolean;
  sound?: boolean;
  vibration?: boolean;
  streamer?: boolean;
  /** It counts only in streamer mode. */
  streamerHidesLetters?: boolean;
}

/** What one seat has typed in a round, beyond the `rows` that had been marked. */
export interface StoredTyping {
  playerId: string;
  round: number;
  rows: number;
  sent: readonly string[];
  draft: string;
  at: number;
}

/** The latest daily races that were finished, and the date of the last one started. */
export interface StoredDaily {
  days: { date: string; streak: number }[];
  started: string | null;
}

/** A host's own words. A clue is empty where there is none. */
export interface StoredList {
  name: string;
  language: LanguageCode;
  words: { word: string; clue: string }[];
}

/** The list that was last typed, pasted or opened. */
export interface StoredListDraft {
  text: string;
  /** What the host chose in the table. Columns count from 0. */
  said: { hasHeader?: boolean; wordColumn?: number | 'all'; clueColumn?: number | 'none' };
  /** They stand in for the text, and need not be playable. */
  edited: StoredList['words'] | null;
  name: string;
  /** Null when it follows the room's. */
  ownLanguage: LanguageCode | null;
}

/** By key in `localStorage`, after the prefix. Each value is JSON, and also holds its `format`. */
export interface StoredShapes {
  [seat: `seat:${string}`]: StoredSeat;
  /** The room of the latest attempt. */
  [challenge: `challenge:${string}`]: { code: string; at?: number };
  'sent-challenges': { challenges: SentChallenge[] };
  /** In English. */
  daily: StoredDaily;
  [otherLanguage: `daily:${string}`]: StoredDaily;
  person: StoredPerson;
  /** What the server asks for to make a room. */
  'create-password': { password: string };
  record: StoredStats;
  rooms: { rooms: RecentRoom[] };
  leagues: { leagues: StoredLeague[] };
  lists: { lists: StoredList[] };
  'list-draft': StoredListDraft;
  'last-room': { code: string; at: number };
  preferences: StoredPreferences;
  /** Whom this browser removed as a host, latest first. A room keeps its watch code when its code changes. */
  removed: { players: { watchCode: string; id: string; name: string }[] };
  typing: { boards: StoredTyping[] };
}

export type StorageKey = keyof StoredShapes;

/** `history.state`, which outlives a reload and so is also read by other releases. */
export interface StoredHistoryEntry {
  /** The page's real path, which streamer mode keeps out of the address bar. */
  path?: string;
  /** How many dialogs were open. */
  dialogs?: number;
  /** By key, the JSON that could not go in `localStorage`. It is upgraded like any other value. */
  spare?: Record<string, string>;
}

/** A shape as it is read: any field may be missing or damaged. */
export type Unchecked<Shape> = { [Field in keyof Shape]?: unknown };
