import * as v from 'valibot';
import { FORMAT_NAMES } from '../../../shared/formats/index.ts';
import { LANGUAGE_CODES } from '../../../shared/languages/index.ts';
import { ANIMALS } from '../../../shared/protocol/characters.ts';
import { BOT_LEVELS, RANKINGS } from '../../../shared/protocol/settings.ts';
import { HARD_MODES } from '../../../shared/rules/hard-mode.ts';
import { KINDS } from '../../game/kinds/index.ts';

// What this release stores of a room. A field added to a released format must be optional, with a default.
// Objects are strict, so a node refuses what only a later release knows, and never writes it back without it.

const { array, nullable, picklist, strictObject: object } = v;
const text = v.string();
const number = v.number();
const flag = v.boolean();
export const textOrNull = v.optional(nullable(text), null);

const kind = v.pipe(
  text,
  v.check((name) => KINDS.has(name)),
);
const format = picklist(FORMAT_NAMES);
const status = picklist(['playing', 'solved', 'failed']);
const bot = nullable(picklist([...BOT_LEVELS, 'recording']));
const character = object({ animal: picklist(ANIMALS), colour: number });
const team = v.optional(nullable(number), null);
const teamScores = array(object({ points: number, place: nullable(number) }));
const identity = object({ id: text, tokenHash: text });
export const script = array(object({ word: text, timeMs: number }));
const guess = object({ word: text, marks: text, timeMs: number });
const recordings = array(object({ id: text, name: text, script }));
const language = picklist(LANGUAGE_CODES);
const roundRules = {
  language: v.optional(language, 'en'),
  maxGuesses: number,
  hardMode: picklist(HARD_MODES),
  ranking: picklist(RANKINGS),
  blind: flag,
  anyLetters: v.optional(flag, false),
};

export const settings = object({
  ...roundRules,
  words: array(v.union([text, object({ word: text, clue: text })])),
  timeLimitSeconds: number,
  lastCallSeconds: number,
  wordLength: number,
  rounds: number,
  format,
  generatedNames: flag,
  bots: array(picklist(BOT_LEVELS)),
  teams: v.optional(number, 0),
  cutPercent: v.optional(number, 0),
  privateNames: v.optional(flag, false),
  peek: v.optional(flag, false),
});

const roundSetup = {
  ...roundRules,
  number,
  answer: text,
  spelling: textOrNull,
  clue: textOrNull,
  definition: textOrNull,
  hostWord: flag,
  startsAt: number,
  endsAt: nullable(number),
  challengeKey: text,
};

export const outcomeSchema = object({
  ...roundSetup,
  isLastCall: flag,
  timeLimitSeconds: number,
  endedAt: number,
  matchFirstRound: number,
  replayKey: text,
  racers: array(
    object({
      id: text,
      name: text,
      bot,
      team,
      status: picklist(['solved', 'failed']),
      gaveUp: flag,
      gaveUpMs: nullable(number),
      guesses: array(guess),
      place: number,
      points: number,
    }),
  ),
});

const racer = object({
  id: text,
  status,
  gaveUp: flag,
  gaveUpMs: nullable(number),
  script: v.optional(script),
  guesses: array(guess),
  place: nullable(number),
});

const liveRound = object({
  ...roundSetup,
  phase: picklist(['countdown', 'racing']),
  isLastCall: flag,
  pausedAt: v.optional(nullable(number), null),
  racers: array(racer),
});

const seat = object({
  ...identity.entries,
  bot,
  name: text,
  typedName: textOrNull,
  character: v.optional(nullable(character), null),
  team,
  order: number,
  seatedAt: number,
  firstRound: number,
  left: flag,
  sitsOut: flag,
  totals: object({ points: number, wins: number, rounds: number }),
});

const entrant = object({
  id: text,
  points: number,
  wins: number,
  team,
  outInRound: nullable(number),
  outBecause: v.optional(nullable(picklist(['missed', 'slowest', 'left'])), null),
  place: nullable(number),
});

const match = object({
  format,
  firstRound: number,
  replayKey: text,
  rounds: number,
  entrants: array(entrant),
  teams: v.optional(teamScores, []),
  isOver: flag,
  isHeld: flag,
  nextAt: nullable(number),
});

const attempt = object({
  trialId: text,
  tokenHash: nullable(text),
  closesAt: nullable(number),
  answer: nullable(text),
  name: nullable(text),
  link: v.variant('kind', [
    object({ kind: v.literal('challenge'), challengeId: text }),
    object({ kind: v.literal('daily'), date: text, language }),
    object({ kind: v.literal('league'), date: text, code: text }),
  ]),
});

const created = object({
  kind,
  code: text,
  watchCode: text,
  shareCode: text,
  host: identity,
  settings,
  recordings,
  attempt: v.optional(nullable(attempt), null),
});

const snapshot = object({
  ...created.entries,
  retiredCodes: array(text),
  castCode: textOrNull,
  hostHasSat: flag,
  standInId: nullable(text),
  isLocked: flag,
  removed: array(object({ ...identity.entries, seat: nullable(seat), racer: nullable(racer) })),
  lapsed: array(object({ seat, at: number })),
  hostWordsUsed: number,
  usedAnswers: array(text),
  seats: array(seat),
  nextOrder: number,
  tableRounds: number,
  tableHasTeams: v.optional(flag, false),
  teamShuffles: v.optional(number, 0),
  match: nullable(match),
  /** At most one of these two is set. */
  liveRound: nullable(liveRound),
  outcome: nullable(outcomeSchema),
});

const event = <Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  object({ type: v.literal(type), ...fields });
const playerId = text;
const standing = object({
  knockedOut: array(text),
  places: array(object({ playerId, place: number })),
  teams: v.optional(teamScores),
});

const anyEvent = v.variant('type', [
  event('guessed', { playerId, guess, status, place: nullable(number) }),
  event('countdown-began', {
    round: object(roundSetup),
    startsOver: flag,
    racerIds: array(text),
    scripts: v.record(text, script),
    newMatch: nullable(object({ format, rounds: number, replayKey: text })),
  }),
  event('race-began', {}),
  event('entered', { playerId }),
  event('gave-up', { playerId, timeMs: nullable(number) }),
  event('paused', { at: number }),
  event('resumed', { startsAt: number, endsAt: nullable(number) }),
  event('last-call', { endsAt: number }),
  event('round-ended', {
    at: number,
    placings: array(object({ playerId, place: number, points: number })),
    standing,
    nextAt: nullable(number),
  }),
  event('hold-changed', { isHeld: flag, nextAt: nullable(number) }),
  event('match-ended', { standing }),
  event('kind-changed', { kind }),
  event('seated', { playerId, tokenHash: text, name: text, at: number, firstRound: number }),
  event('bot-seated', { playerId, name: text, bot: picklist(BOT_LEVELS), at: number }),
  event('recording-seated', { playerId, name: text, script }),
  event('bot-dropped', { playerId }),
  event('renamed', { playerId, name: text }),
  event('name-typed', { playerId, typedName: nullable(text) }),
  event('character-chosen', { playerId, character }),
  event('sit-out-changed', { playerId, sitsOut: flag }),
  event('left', { playerId }),
  event('seat-released', { playerId, why: picklist(['left', 'absent']), at: number }),
  event('seat-restored', { playerId, name: text, at: number }),
  event('removed', { playerId, tokenHash: text }),
  event('readmitted', { playerId, name: text, at: number, place: nullable(number) }),
  event('stand-in-changed', { standInId: nullable(text) }),
  event('host-changed', { host: identity }),
  event('configured', { settings: v.partial(settings) }),
  event('lock-changed', { isLocked: flag }),
  event('teams-changed', { moves: array(object({ playerId, team: number })), isShuffle: flag }),
  event('cast-changed', { castCode: nullable(text) }),
  event('table-reset', {}),
  event('code-changed', { code: text }),
]);

/** A log's first entry has `created`. `snapshot` is the room after `events`. */
export const entrySchema = object({
  created: v.optional(created),
  events: array(anyEvent),
  snapshot: v.optional(snapshot),
});

export type StoredEntry = v.InferInput<typeof entrySchema>;
export type StoredSnapshot = v.InferOutput<typeof snapshot>;
export type StoredOutcome = v.InferOutput<typeof outcomeSchema>;
