import { setTimeout as sleep } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import type { Created } from '../../../client/api/create-room.ts';
import { createLeague, leagueApi } from '../../../client/api/leagues.ts';
import { attemptDaily, fetchDaily } from '../../../client/api/trials.ts';
import { dictionaryOf } from '../../../shared/languages/dictionary.ts';
import { en } from '../../../shared/languages/en/index.ts';
import { pick, type Random } from '../../../shared/random/draw.ts';
import type { ScoredGuess } from '../../../shared/rules/score.ts';
import { addDays, dateIn, spanOnEarth } from '../../../shared/trials/dates.ts';
import type { LeagueView } from '../../../shared/trials/league.ts';
import { raceAttempt, solverGuess, type NextGuess } from './attempt.ts';
import type { Pace } from './pace.ts';
import type { Party } from './party.ts';
import { lookEarly, MAX_ATTEMPTS, newTrial, type Trial } from './trial.ts';
import { Witness } from './witness.ts';
import { madeUpWord } from './words.ts';

const RACERS_AT_ONCE = 6;
/** Longer than the longest stretch. */
const MARGIN_MS = 2 * 3_600_000;

const dictionary = dictionaryOf(en);

/** The daily race of one date, or a league's day. */
export interface Day {
  kind: 'daily' | 'league';
  trial: Trial;
  enter(token: string): Promise<Created>;
  choose(earlier: readonly ScoredGuess[], random: Random): NextGuess;
}

/** One for each date that it will be somewhere on Earth for the whole stretch. */
export function dailyRaces(url: string): Day[] {
  const now = Date.now();
  return [-1, 0, 1]
    .map((days) => addDays(dateIn('UTC', now), days))
    .filter((date) => spanOnEarth(date).from <= now && now + MARGIN_MS < spanOnEarth(date).until)
    .map((date) => ({
      kind: 'daily',
      trial: newTrial({
        name: `daily race of ${date}`,
        fetch: (token) => fetchDaily(url, date, token, 'en'),
      }),
      enter: (token) => attemptDaily(url, token, date, 'en'),
      choose: (earlier, random) => solverGuess('en', earlier, random),
    }));
}

export async function openLeague(url: string, random: Random): Promise<Day> {
  const words = [madeUpWord(random), madeUpWord(random), madeUpWord(random)];
  const [answer = ''] = words;
  const owner = nanoid();
  // Where it is about noon, so that the day lasts the stretch. These zones have their signs reversed.
  const hours = new Date().getUTCHours() - 12;
  const timeZone = `Etc/GMT${hours < 0 ? '' : '+'}${hours}`;
  const created = await createLeague(url, { token: owner, title: 'Chaos', timeZone, settings: { words } });
  if (!created.ok) throw new Error(created.error.message);
  const api = (token: string) => leagueApi(url, created.body.code, token);
  return {
    kind: 'league',
    trial: newTrial({
      name: 'league',
      fetch: (token) => api(token).fetch(),
      standingsIn: (body) => (body as LeagueView).today,
      secrets: [...words.slice(1), owner],
    }),
    enter: (token) => api(token).attempt(),
    choose(earlier, random) {
      const isAnswer = random(4) === 0;
      const unused = dictionary
        .answers(answer.length)
        .filter((one) => earlier.every(({ word }) => word !== one));
      return { word: isAnswer ? answer : pick(unused, random), isAnswer };
    },
  };
}

/** New people race the day's word until told to stop. The first few ask at once, so that several nodes draw it. */
export async function raceDay(url: string, day: Day, random: Random, pace: Pace): Promise<void> {
  const { trial } = day;
  let people = 0;

  async function enter(token: string) {
    for (;;) {
      const created = await day.enter(token);
      if (created.ok) return created;
      if (pace.isOver) return null;
      await sleep(200);
    }
  }

  async function race(): Promise<void> {
    const token = nanoid();
    const [room, again] = await Promise.all([enter(token), enter(token)]);
    if (!room) return;
    const { code, watchCode } = room;
    if (again && again.code !== code) trial.faults.push('one token was given two rooms');
    const secrets = [...trial.secrets, token];
    const party: Party = {
      kinds: [day.kind],
      code,
      watchCode,
      twists: null,
      words: [],
      tokens: [token],
      players: [new Witness(url, { code, token }, [], secrets)],
      spectator: new Witness(url, { watchCode }, [], [...secrets, code]),
    };
    trial.attempts.push(party);
    await Promise.all([lookEarly(trial, token), lookEarly(trial, nanoid())]);
    await raceAttempt(party, (earlier) => day.choose(earlier, random), random);
  }

  await Promise.all(
    Array.from({ length: RACERS_AT_ONCE }, async () => {
      while (people < MAX_ATTEMPTS && (await pace.reach((++people - RACERS_AT_ONCE) / MAX_ATTEMPTS)))
        await race();
    }),
  );
}
