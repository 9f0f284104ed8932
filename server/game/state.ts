import type { FormatName } from '../../shared/formats/index.ts';
import type { LanguageCode } from '../../shared/languages/index.ts';
import type { ChosenCharacter } from '../../shared/protocol/characters.ts';
import type { BotLevel, Ranking, Settings } from '../../shared/protocol/settings.ts';
import type { TeamScore } from '../../shared/protocol/teams.ts';
import type { OutBecause, Status, Totals } from '../../shared/protocol/views.ts';
import type { HardMode } from '../../shared/rules/hard-mode.ts';
import type { ScoredGuess } from '../../shared/rules/score.ts';
import type { TrialLink } from '../../shared/trials/standings.ts';

// A room as it is in memory. What is stored of it is in store/upgrades/format-2.ts.

export interface Room {
  /** A name in kinds/index.ts. */
  kind: string;
  code: string;
  /** Earlier codes, which admit only those who have a seat. */
  retiredCodes: string[];
  watchCode: string;
  /** The part that all of this room's replay and challenge links have in common. */
  shareCode: string;
  /** Null while the room is not being cast. */
  castCode: string | null;
  /** The host has an id from the start, before taking a seat and after leaving it. */
  host: Identity;
  hostHasSat: boolean;
  standInId: string | null;
  isLocked: boolean;
  /** Those whom the host has removed. Their tokens are refused, and their lines in past rounds are hidden. */
  removed: RemovedPlayer[];
  /** Seats that were lost by staying away, or given to a newcomer in a full room, for their players to take back. */
  lapsed: { seat: Seat; at: number }[];
  /** Earlier racers whose rounds are replayed as rivals. Kept until the first round takes their scripts. */
  recordings: Recording[];
  /** Set for an attempt at a time trial, even after it has become a private room. */
  attempt: Attempt | null;
  /** `words` holds the host's whole list; `hostWordsUsed` says how far the room has got. */
  settings: Settings;
  hostWordsUsed: number;
  usedAnswers: string[];
  /** By `order`. */
  seats: Seat[];
  /** The `order` of the next new seat. */
  nextOrder: number;
  /** The rounds counted in the seats' totals. */
  tableRounds: number;
  /** Whether any of those rounds was raced in teams. */
  tableHasTeams: boolean;
  teamShuffles: number;
  match: Match | null;
  round: Round | null;
}

export interface Attempt {
  trialId: string;
  /** Whose result the trial is to have. Null for one that cannot count, such as the sender's own. */
  tokenHash: string | null;
  /** It cannot be started from then on. */
  closesAt: number | null;
  /** A drawn word. One that someone chose is in the settings. */
  answer: string | null;
  /** The name that the seat must have. */
  name: string | null;
  link: TrialLink;
}

export interface Identity {
  id: string;
  tokenHash: string;
}

/** With what `readmit` gives back. */
export interface RemovedPlayer extends Identity {
  /** Null for a bot, and for a player whom format 1 stored. */
  seat: Seat | null;
  /** Their rows in the round in play, until it ends. */
  racer: Racer | null;
}

export type Script = { word: string; timeMs: number }[];

export interface Recording {
  id: string;
  name: string;
  script: Script;
}

export interface Seat extends Identity {
  /** Null for a person. A bot has an empty token hash, which no token matches. */
  bot: BotLevel | 'recording' | null;
  name: string;
  /** What they typed under `privateNames`. Only the host's report may show it. */
  typedName: string | null;
  /** Null until they choose one. */
  character: ChosenCharacter | null;
  team: number | null;
  /** Its place in the list, which a seat keeps when it is restored. */
  order: number;
  seatedAt: number;
  /** The earliest round this seat may race in. */
  firstRound: number;
  left: boolean;
  sitsOut: boolean;
  totals: Totals;
}

export interface Match {
  format: FormatName;
  firstRound: number;
  replayKey: string;
  /** The most it can have. */
  rounds: number;
  entrants: Entrant[];
  teams: TeamScore[];
  isOver: boolean;
  isHeld: boolean;
  nextAt: number | null;
}

export interface Entrant {
  id: string;
  points: number;
  wins: number;
  team: number | null;
  outInRound: number | null;
  /** Null too for someone who was out when format 1 stored the room. */
  outBecause: OutBecause | null;
  place: number | null;
}

/** What is fixed at a round's countdown. Only a pause or a last call can move its times. */
export interface RoundSetup {
  number: number;
  language: LanguageCode;
  answer: string;
  /** The answer as it is written, where that differs. */
  spelling: string | null;
  clue: string | null;
  /** The dictionary's. It is as secret as the answer. */
  definition: string | null;
  hostWord: boolean;
  anyLetters: boolean;
  maxGuesses: number;
  hardMode: HardMode;
  ranking: Ranking;
  blind: boolean;
  startsAt: number;
  endsAt: number | null;
  challengeKey: string;
}

export interface LiveRound extends RoundSetup {
  phase: 'countdown' | 'racing';
  isLastCall: boolean;
  pausedAt: number | null;
  racers: Racer[];
}

/**
 * A finished round. It is made once, when the round ends, and never changes. The results, the tables, the CSV,
 * replays and challenges all read it.
 */
export interface RoundOutcome extends RoundSetup {
  readonly phase: 'results';
  readonly isLastCall: boolean;
  readonly timeLimitSeconds: number;
  readonly endedAt: number;
  /** The number of the first round of its match. */
  readonly matchFirstRound: number;
  readonly replayKey: string;
  readonly racers: readonly Finisher[];
}

export type Round = LiveRound | RoundOutcome;

export interface Racer {
  id: string;
  status: Exclude<Status, 'waiting' | 'out'>;
  gaveUp: boolean;
  /** Since the round started. */
  gaveUpMs: number | null;
  /** Every guess a bot will make. It is as secret as the answer. */
  script?: Script;
  guesses: TimedGuess[];
  /** Null until they solve. */
  place: number | null;
}

/** One racer's line in an outcome. */
export interface Finisher {
  readonly id: string;
  /** As it was then, for when the seat has gone. */
  readonly name: string;
  readonly bot: Seat['bot'];
  readonly team: number | null;
  readonly status: 'solved' | 'failed';
  readonly gaveUp: boolean;
  readonly gaveUpMs: number | null;
  readonly guesses: TimedGuess[];
  readonly place: number;
  readonly points: number;
}

export interface TimedGuess extends ScoredGuess {
  /** Since the round started. */
  timeMs: number;
}

export function roundNumber(room: Room): number {
  return room.round?.number ?? 0;
}

/** The round that is counting down or being raced. */
export function liveRound(room: Room): LiveRound | null {
  return room.round?.phase === 'results' ? null : room.round;
}

/** The round in play, unless its clock has been stopped. */
export function runningRound(room: Room): LiveRound | null {
  const round = liveRound(room);
  return round?.pausedAt === null ? round : null;
}

/** The match that has rounds in play or still to come. */
export function liveMatch({ match }: Room): Match | null {
  return match?.isOver ? null : match;
}

/** The last round, unless another has begun. */
export function lastOutcome(room: Room): RoundOutcome | null {
  return room.round?.phase === 'results' ? room.round : null;
}

export function findSeat(room: Room, playerId: string): Seat | undefined {
  return room.seats.find((seat) => seat.id === playerId);
}

export function findRacer(room: Room, playerId: string): Racer | Finisher | undefined {
  return room.round?.racers.find((racer) => racer.id === playerId);
}

/** Null for a person or a recording. */
export function botLevel({ bot }: Seat): BotLevel | null {
  return bot === 'recording' ? null : bot;
}

export function wantsToRace({ left, sitsOut }: Seat): boolean {
  return !left && !sitsOut;
}

export function hasRaced(room: Room, seat: Seat): boolean {
  return seat.totals.rounds > 0 || (room.match?.entrants.some(({ id }) => id === seat.id) ?? false);
}
