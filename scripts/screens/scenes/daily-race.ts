import { nanoid } from 'nanoid';
import type { Page } from 'playwright-core';
import { attemptDaily } from '../../../client/api/trials.ts';
import { COUNTDOWN_MS } from '../../../server/game/round/starting.ts';
import { dateIn, dayEndsAt } from '../../../shared/trials/dates.ts';
import { guessAll } from '../actions.ts';
import type { TestSite } from '../test-site.ts';

/** Valid guesses that are never drawn as an answer. */
export const MISSES = ['tares', 'lions', 'chums', 'bakes', 'pawky'];

/** Moves the server's clock to some time after the next midnight in a zone, and gives the date there. */
export function skipToNextDay(site: TestSite, timeZone: string, afterMidnightMs: number): string {
  const now = site.clock.now();
  site.clock.skip(dayEndsAt(timeZone, now) + afterMidnightMs - now);
  return dateIn(timeZone, site.clock.now());
}

/** A page in a new profile whose device has the server's time. */
export async function pageInZone(site: TestSite, path: string, timezoneId: string): Promise<Page> {
  const profile = await site.profile(undefined, { timezoneId });
  await profile.clock.setFixedTime(site.clock.now());
  const page = await profile.newPage();
  await page.goto(path);
  return page;
}

/** Someone with no browser plays these words, and gives up if that has not solved it. Resolves with the answer. */
export async function raceDaily(
  site: TestSite,
  date: string,
  words: string[],
  timeMs = 20_000,
): Promise<string> {
  const token = nanoid();
  const attempt = await attemptDaily(site.url, token, date, 'en');
  if (!attempt.ok) throw new Error(attempt.error.message);
  const player = await site.player(attempt.code, '', token);
  await player.start();
  site.clock.skip(COUNTDOWN_MS);
  await player.until(({ room }) => room?.phase === 'racing');
  site.clock.skip(timeMs);
  await guessAll(player, words);
  await player.giveUp();
  const { room } = await player.until((state) => state.room?.phase === 'results');
  player.close();
  return room?.answer ?? '';
}
