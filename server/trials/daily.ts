import { randomInt } from 'node:crypto';
import type { LanguageCode } from '../../shared/languages/index.ts';
import { failure, type Ack } from '../../shared/protocol/errors.ts';
import { DEFAULT_RULES, type Settings } from '../../shared/protocol/settings.ts';
import { drawAnswer } from '../../shared/rules/draw-answer.ts';
import { addDays, spanOnEarth } from '../../shared/trials/dates.ts';
import type { TrialStandings } from '../../shared/trials/standings.ts';
import { dailyAttempt } from '../game/kinds/day-attempt.ts';
import { DAY_MS, HOUR_MS } from '../game/kinds/lives.ts';
import { hashToken } from '../rooms/identity.ts';
import type { Created } from '../rooms/rooms.ts';
import { documentCodec } from '../store/upgrades/codec.ts';
import { calendarSchema } from '../store/upgrades/format-2-documents.ts';
import { standingsOf, TABLE_LINES } from './standings.ts';
import { newTrial, TRIAL } from './trial.ts';
import { personWith, type TrialDeps, type Trials } from './trials.ts';

const SETTINGS: Settings = {
  ...DEFAULT_RULES,
  words: [],
  ranking: 'guesses',
  timeLimitSeconds: 900,
  generatedNames: true,
};
const EMPTY_TRIAL = newTrial(SETTINGS.ranking, {
  lines: TABLE_LINES,
  recordings: dailyAttempt.maxRecordings,
});

/** A word is not drawn again for as long as the calendar has it. */
const CALENDAR_DAYS = 370;
const STANDINGS_DAYS = 30;

interface Calendar {
  days: { date: string; answer: string; trialId: string }[];
}
const CALENDAR = documentCodec<Calendar>(calendarSchema);
const calendarCode = (language: string) => ({ name: `calendar ${language}` });

interface Day {
  date: string;
  language: LanguageCode;
}

/** One word a day for everyone on the server. */
export class Daily {
  readonly #deps: TrialDeps;
  readonly #trials: Trials;

  constructor(trials: Trials, deps: TrialDeps) {
    this.#trials = trials;
    this.#deps = deps;
  }

  /** `allow` is asked only for a new attempt. */
  async attempt(token: string, { date, language }: Day, allow: () => Promise<Ack>): Promise<Ack<Created>> {
    const now = this.#deps.clock.now();
    const { from, until: closesAt } = spanOnEarth(date);
    if (now < from || now >= closesAt) return failure('not-today');
    const { answer, trialId } = await this.#draw({ date, language });
    const link = { kind: 'daily', date, language } as const;
    const attempt = { trialId, tokenHash: hashToken(token), closesAt, answer, name: null, link };
    const plan = { kind: 'daily', settings: { ...SETTINGS, language }, recordings: [], attempt };
    return this.#trials.onlyAttempt(token, plan, closesAt + 2 * HOUR_MS, allow);
  }

  async standings(
    { date, language }: Day,
    token: string | null,
  ): Promise<Ack<{ standings: TrialStandings }>> {
    const { store, documents, clock } = this.#deps;
    if (clock.now() >= spanOnEarth(date).from + STANDINGS_DAYS * DAY_MS) return failure('day-expired');
    const id = await store.directory.find(calendarCode(language));
    const day = id && (await documents.read(id, CALENDAR)).days.find((one) => one.date === date);
    if (!day) return { ok: true, standings: standingsOf(EMPTY_TRIAL, { person: null, result: null }) };
    const { trial, asker } = await this.#trials.read(day.trialId, language, token && personWith(token));
    return { ok: true, standings: standingsOf(trial, asker) };
  }

  /** The first to ask for a date draws its word. Another node that draws at the same moment loses, and takes that one. */
  async #draw({ date, language }: Day): Promise<Calendar['days'][number]> {
    const { documents, dictionaries } = this.#deps;
    const [code, lifeMs] = [calendarCode(language), CALENDAR_DAYS * DAY_MS];
    const id = await documents.findOrCreate(code, CALENDAR, { days: [] }, lifeMs);
    let day!: Calendar['days'][number];
    await documents.update(id, CALENDAR, async ({ days }) => {
      const drawn = days.find((one) => one.date === date);
      if (drawn) {
        day = drawn;
        return null;
      }
      const oldest = addDays(date, -CALENDAR_DAYS);
      const kept = days.filter((one) => one.date >= oldest);
      const { answer } = drawAnswer(
        dictionaries.of(language).answers(SETTINGS.wordLength),
        kept.map((one) => one.answer),
        randomInt,
      );
      day = { date, answer, trialId: await documents.create(TRIAL, EMPTY_TRIAL, STANDINGS_DAYS * DAY_MS) };
      await documents.renew(id, [code], lifeMs);
      return { value: { days: [...kept, day] } };
    });
    return day;
  }
}
