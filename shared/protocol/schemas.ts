import * as v from 'valibot';
import { FORMAT_NAMES } from '../formats/index.ts';
import { LANGUAGE_CODES } from '../languages/index.ts';
import { normaliseGuess } from '../rules/guess.ts';
import { HARD_MODES } from '../rules/hard-mode.ts';
import { isDate, readTimeZone } from '../trials/dates.ts';
import { MAX_TITLE_LENGTH } from '../trials/league.ts';
import { ANIMALS, COLOUR_COUNT } from './characters.ts';
import { normaliseCode } from './codes.ts';
import type { ParamsOf, Reason } from './error-messages.ts';
import { failure, type Ack } from './errors.ts';
import { cleanName, MAX_NAME_LENGTH, nameFits, visibleCharacters } from './names.ts';
import { REACTION_NAMES } from './reactions.ts';
import { TOKEN_SHAPE } from './seat-link.ts';
import {
  BOT_LEVELS,
  DEFAULT_RULES,
  MAX_BOTS,
  MAX_CLUE_LENGTH,
  MAX_HOST_WORDS,
  RANGES,
  RANKINGS,
  type HostWord,
  type Settings,
} from './settings.ts';

/**
 * Valibot carries only text, so a reason and its parameters travel as JSON until `check` reads them.
 * Every rule needs one: Valibot's own messages quote the input, which may be a token or a coming answer.
 */
const because = <Why extends Reason>(reason: Why, ...[params]: ParamsOf<Why>) =>
  JSON.stringify([reason, params ?? {}]);

const anyText = v.string(because('not-text'));

const text = (max: number, tooLong = because('text-too-long', { max })) =>
  v.pipe(anyText, v.maxLength(max, tooLong));

const wholeNumber = (min: number) => {
  const why = because('number-too-small', { min });
  return v.pipe(v.number(why), v.safeInteger(why), v.minValue(min, why));
};

const whyNotObject = ({ expected }: v.BaseIssue<unknown>) =>
  because(
    expected === 'Object' ? 'not-an-object' : expected === 'never' ? 'unknown-setting' : 'field-missing',
  );

const object = <Entries extends v.ObjectEntries>(entries: Entries) => v.object(entries, whyNotObject);

const token = v.pipe(anyText, v.regex(TOKEN_SHAPE, because('not-a-token')));

const code = v.pipe(text(64), v.transform(normaliseCode));

const nameTooLong = because('name-too-long', { max: MAX_NAME_LENGTH });
const name = v.pipe(text(400, nameTooLong), v.transform(cleanName), v.check(nameFits, nameTooLong));

/** A German noun keeps its capital, but a list in capitals is only shouting. */
const asWritten = (typed: string) =>
  (/\p{Lu}/u.test(typed.slice(1)) ? typed.toLowerCase() : typed).normalize('NFC');

/** Whether it can be played depends on the room's language: see `hostWordsFailure`. */
const word = v.pipe(text(64), v.trim(), v.transform(asWritten));

const clueTooLong = because('text-too-long', { max: MAX_CLUE_LENGTH });
const clue = v.pipe(
  text(4 * MAX_CLUE_LENGTH, clueTooLong),
  v.transform(cleanName),
  v.check((cleaned) => [...cleaned].length <= MAX_CLUE_LENGTH, clueTooLong),
);
const wordWithClue = v.pipe(
  object({ word, clue: v.nullish(clue, '') }),
  v.transform((entry): HostWord => (entry.clue === '' ? entry.word : entry)),
);
const hostWord = v.lazy((entry) => (typeof entry === 'object' && entry !== null ? wordWithClue : word));

function inRange([min, max]: readonly [number, number], { orNone = false } = {}) {
  const why = because('out-of-range', { min, max, orNone });
  const fits = (value: number) => (value >= min && value <= max) || (orNone && value === 0);
  return v.pipe(v.number(why), v.integer(why), v.check(fits, why));
}

const oneOf = <const Options extends readonly string[]>(options: Options) =>
  v.picklist(options, because('not-an-option', { options }));
const flag = v.boolean(because('not-a-flag'));

const everySetting = v.strictObject(
  {
    // A list that is too long is refused before its words are looked at.
    words: v.lazy((words) =>
      Array.isArray(words) && words.length > MAX_HOST_WORDS
        ? v.never(because('too-many-words', { max: MAX_HOST_WORDS }))
        : v.array(hostWord, because('not-a-list')),
    ),
    language: oneOf(LANGUAGE_CODES),
    timeLimitSeconds: inRange(RANGES.timeLimitSeconds, { orNone: true }),
    lastCallSeconds: inRange(RANGES.lastCallSeconds, { orNone: true }),
    wordLength: inRange(RANGES.wordLength),
    maxGuesses: inRange(RANGES.maxGuesses),
    rounds: inRange(RANGES.rounds),
    ranking: oneOf(RANKINGS),
    format: oneOf(FORMAT_NAMES),
    hardMode: oneOf(HARD_MODES),
    blind: flag,
    generatedNames: flag,
    teams: inRange(RANGES.teams, { orNone: true }),
    cutPercent: inRange(RANGES.cutPercent),
    peek: flag,
    anyLetters: flag,
    privateNames: flag,
    bots: v.pipe(
      v.array(oneOf(BOT_LEVELS), because('not-a-list')),
      v.maxLength(MAX_BOTS, because('too-many-bots', { max: MAX_BOTS })),
    ),
  } satisfies { [Name in keyof Settings]: v.GenericSchema<unknown, Settings[Name]> },
  whyNotObject,
);

const someSettings = v.pipe(
  v.custom<Partial<v.InferInput<typeof everySetting>>>(
    (input) => !Array.isArray(input),
    because('not-an-object'),
  ),
  v.partial(everySetting),
);

const settings = v.pipe(
  someSettings,
  v.transform((given): Settings => ({ ...DEFAULT_RULES, words: [], ...given })),
);

const round = wholeNumber(0);
const playerId = text(64);
const character = object({ animal: oneOf(ANIMALS), colour: inRange([0, COLOUR_COUNT - 1]) });

export const MAX_PASSWORD_LENGTH = 200;
const password = v.nullish(text(MAX_PASSWORD_LENGTH));

export const createRoomSchema = object({ token, settings: v.optional(settings, {}), password });
export const tokenSchema = object({ token });
export const playerAuthSchema = object({
  code,
  token,
  name: v.nullish(name, ''),
  character: v.nullish(character),
});
export const spectatorAuthSchema = object({ watchCode: code });
export const casterAuthSchema = object({ castCode: code });

const date = v.pipe(anyText, v.check(isDate, because('not-a-date')));
const language = v.nullish(oneOf(LANGUAGE_CODES), DEFAULT_RULES.language);

export const dailySchema = object({ token, date, language });
export const dailyQuerySchema = object({ date, language });
export const playNowSchema = object({ token, language });

const badTitle = because('title-misshapen', { max: MAX_TITLE_LENGTH });
const title = v.pipe(
  text(400, badTitle),
  v.transform(cleanName),
  v.check((cleaned) => cleaned !== '' && visibleCharacters(cleaned).length <= MAX_TITLE_LENGTH, badTitle),
);
const timeZone = v.pipe(text(64), v.transform(readTimeZone), v.string(because('not-a-time-zone')));

export const leagueSchemas = {
  create: object({
    token,
    title,
    timeZone: v.nullish(timeZone, 'UTC'),
    settings: v.optional(settings, {}),
    password,
  }),
  attempt: object({ token, name: v.nullish(name, '') }),
  configure: object({ token, title: v.optional(title), settings: v.optional(someSettings, {}) }),
  remove: object({ token, memberId: text(64), isRemoved: v.optional(flag, true) }),
};

export const commandSchemas = {
  start: object({ round: wholeNumber(1), password }),
  guess: object({
    round,
    row: wholeNumber(0),
    word: v.pipe(text(64), v.transform(normaliseGuess)),
  }),
  'give-up': object({ round }),
  'sit-out': object({ sitsOut: flag }),
  rename: object({ name: v.pipe(name, v.nonEmpty(because('name-empty'))) }),
  'choose-character': character,
  'join-team': object({ team: wholeNumber(0) }),
  leave: v.optional(object({}), {}),
  'end-round': object({ round }),
  'end-match': object({ round }),
  hold: object({ round, isHeld: flag }),
  configure: object({ settings: someSettings }),
  lock: object({ isLocked: flag }),
  remove: object({ playerId }),
  readmit: object({ playerId }),
  'hand-over': object({ playerId }),
  'reset-table': object({ round }),
  'change-code': object({ code }),
  'shuffle-teams': object({ shuffle: wholeNumber(1) }),
  pause: object({ round, isPaused: flag }),
  report: v.nullish(object({}), {}),
  cast: object({ isOn: flag }),
};

export const reactionSchema = object({ reaction: oneOf(REACTION_NAMES) });

export type CreateRoomBody = v.InferInput<typeof createRoomSchema>;
export type Auth = v.InferInput<
  typeof playerAuthSchema | typeof spectatorAuthSchema | typeof casterAuthSchema
>;
export type CommandName = keyof typeof commandSchemas;
export type Payload<Name extends CommandName> = v.InferOutput<(typeof commandSchemas)[Name]>;

export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): Ack<{ value: v.InferOutput<Schema> }> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return { ok: true, value: result.output };

  const [issue] = result.issues;
  const [reason, params] = JSON.parse(issue.message) as [Reason, never];
  const field = v.getDotPath(issue)?.slice(0, 64);
  return failure(reason, Object.assign(params, field && { field }));
}
