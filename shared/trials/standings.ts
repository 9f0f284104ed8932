import type { Rules } from '../protocol/settings.ts';

/** Says who is asking for standings. An address would put the token in a proxy's log. */
export const TOKEN_HEADER = 'Wordrace-Token';

export interface TrialResult {
  /** Null unless solved, as `timeMs` is. */
  place: number | null;
  /** The rows used. */
  guesses: number;
  timeMs: number | null;
}

export interface TableLine extends TrialResult {
  name: string;
  /** Only on the line of the token that asked. */
  isYou?: true;
}

/** Of first attempts that have ended. It holds no letters, no colours and no answer. */
export interface TrialStandings {
  players: number;
  solved: number;
  /** At index 0, how many solved it in one guess. */
  solvedIn: number[];
  /** The best 100. */
  table: TableLine[];
  /** For the token that asked, once its attempt has ended. Past the table, `place` is an estimate. */
  you: (TrialResult & { aheadOf: number }) | null;
  /** The token that asked has started its attempt and not finished it. */
  isRacing: boolean;
}

export type RoundRules = Pick<
  Rules,
  'language' | 'wordLength' | 'maxGuesses' | 'hardMode' | 'ranking' | 'blind' | 'timeLimitSeconds'
>;

/** These fields and no others, since what they are taken from may hold an answer. */
export function roundRules(rules: RoundRules): RoundRules {
  const { language, wordLength, maxGuesses, hardMode, ranking, blind, timeLimitSeconds } = rules;
  return { language, wordLength, maxGuesses, hardMode, ranking, blind, timeLimitSeconds };
}

export interface ChallengeView extends TrialStandings {
  /** Null when no person raced the round. */
  sender: string | null;
  rules: RoundRules;
}

/** The time trial that a room is an attempt at. */
export type TrialLink =
  | { kind: 'challenge'; challengeId: string }
  | { kind: 'daily'; date: string; language: Rules['language'] }
  | { kind: 'league'; date: string; code: string };
