import type { Rules } from '../protocol/settings.ts';
import type { ScoredGuess } from '../rules/score.ts';
import type { RoundRules, TrialStandings } from './standings.ts';

export const LEAGUE_CODE_LENGTH = 10;
export const MAX_MEMBERS = 200;
export const MAX_TITLE_LENGTH = 40;

export interface SeasonLine {
  name: string;
  place: number;
  points: number;
  /** Days. */
  played: number;
  isYou?: true;
}

/** A day's word, and everyone's letters by place. */
export interface RevealedDay {
  date: string;
  language: Rules['language'];
  answer: string;
  spelling: string;
  clue: string | null;
  /** The clue, or else the dictionary's definition. */
  definition: string | null;
  boards: { name: string; place: number | null; timeMs: number | null; guesses: ScoredGuess[] }[];
}

export interface LeagueView {
  /** The current one. A member may have asked by an earlier one. */
  code: string;
  /** Where others reach the server, as in a seat. */
  shareOrigin?: string | null;
  title: string;
  timeZone: string;
  /** Today in the league's time zone, and when it ends. */
  date: string;
  endsAt: number;
  /** The server's time, since a device's own may be wrong. */
  now: number;
  /** Those of today's word, which stay as they are once it has been drawn. */
  todayRules: RoundRules & Pick<Rules, 'anyLetters'>;
  isTodayDrawn: boolean;
  /** Of each day whose word is still to be drawn. `rounds`, `format`, `cutPercent`, `teams` and `lastCallSeconds` apply only to the live room. */
  settings: Rules;
  hostWordsLeft: number;
  today: TrialStandings;
  /** The members who have not finished today's word. */
  waiting: string[];
  /** Every member in this calendar month, with today's points so far. */
  season: SeasonLine[];
  /** Of earlier months, the latest first. `month` is YYYY-MM. */
  winners: { month: string; names: string[]; points: number }[];
  /** The latest first: today for a member who has finished it, and for anyone the last day that is over. */
  revealed: RevealedDay[];
  /** When someone last asked for the live room. */
  liveRoomAt: number | null;
  /** The token that asked, if it is a member. The owner need not be one. */
  you: { id: string; name: string } | null;
  /** The room of their attempt at an earlier day's word, while its clock still runs. */
  unfinishedCode: string | null;
  isOwner: boolean;
  /** Only for the owner. Someone who left is listed while they have a line on show. */
  members?: { id: string; name: string; typedName: string | null; isRemoved: boolean }[];
}
