import { nanoid } from 'nanoid';
import { createLeague, leagueApi } from '../../../client/api/leagues.ts';
import { button, heading, join, play, skipCountdown, type Scene } from '../actions.ts';
import { MISSES, pageInZone, raceDaily, skipToNextDay } from './daily-race.ts';

const HOUR_MS = 3_600_000;

export const daily: Scene = async (site, show) => {
  const date = skipToNextDay(site, 'UTC', 9 * HOUR_MS);
  const answer = await raceDaily(site, date, ['tares']);
  for (const [index, misses] of [1, 2, 3, 3, 3, 4, 2, 5].entries())
    await raceDaily(site, date, [...MISSES.slice(0, misses), answer], 21_300 + index * 17_700);

  const page = await pageInZone(site, '/daily', 'UTC');
  await page.getByText('9 people have raced it.').waitFor();
  await show('daily-start', page);
  await button(page, 'Start race').click();
  await skipCountdown(site, page);
  site.clock.skip(41_300);
  for (const word of MISSES.slice(0, 2)) await play(page, word);
  await show('daily-race', page);
  await page.keyboard.type(`${answer}\n`);
  await heading(page, 'Everyone’s guesses');
  await show('daily-results', page);
};

export const leagueAttempt: Scene = async (site, show) => {
  const token = nanoid();
  const league = await createLeague(site.url, { token, title: 'The Attic', settings: { words: ['crane'] } });
  if (!league.ok) throw new Error(league.error.message);
  const attempt = await leagueApi(site.url, league.body.code, token).attempt('Ann');
  if (!attempt.ok) throw new Error(attempt.error.message);

  const page = await site.page(`/r/${attempt.code}`, { code: attempt.code, token });
  await join(page, 'Ann');
  await heading(page, 'Your league’s word');
  await show('league-lobby', page);
  await button(page, 'Start race').click();
  await skipCountdown(site, page);
  site.clock.skip(12_300);
  await play(page, 'slate');
  await page.keyboard.type('crane\n');
  await page.getByRole('table').waitFor();
  await show('league-results', page);
};
