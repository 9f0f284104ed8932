import { nanoid } from 'nanoid';
import type { Page } from 'playwright-core';
import { createLeague } from '../../../client/api/leagues.ts';
import { LOBBY_MS, planPublicRoom } from '../../../server/game/kinds/public.ts';
import { dateIn, addDays } from '../../../shared/trials/dates.ts';
import { button, heading, join, skipCountdown, type Scene } from '../actions.ts';
import type { TestSite } from '../test-site.ts';

/** Skips the rest of a public lobby, and its countdown. */
export async function skipPublicLobby(site: TestSite, page: Page): Promise<void> {
  await heading(page, 'The race is about to start');
  site.clock.skip(LOBBY_MS);
  await skipCountdown(site, page);
}

export async function skipPublicRound(site: TestSite, page: Page): Promise<void> {
  site.clock.skip(planPublicRoom('en').settings.timeLimitSeconds * 1000);
  await button(page, 'Race again').waitFor();
}

/** Puts a value in the page's storage, as earlier visits would have. */
export async function store(page: Page, key: string, value: object): Promise<void> {
  await page.evaluate(`localStorage.setItem('wordrace:${key}', ${JSON.stringify(JSON.stringify(value))})`);
}

export const returning: Scene = async (site, show) => {
  const room = await site.room({});
  const page = await site.page(`/r/${room.code}`, room);
  await join(page, 'Brisk Falcon');
  await button(page, 'Leave').waitFor();

  const league = { token: nanoid(), title: 'Third floor' };
  const created = await createLeague(site.url, league);
  if (!created.ok) throw new Error(created.error.message);
  await store(page, 'leagues', { leagues: [{ ...league, code: created.body.code }] });
  await store(page, 'daily', { days: [{ date: addDays(dateIn(undefined, Date.now()), -1), streak: 6 }] });
  await page.goto('/');
  await page.getByText('Today’s word is waiting for you.').waitFor();
  await show('home-returning', page);
  await button(page, 'How to play').click();
  await heading(page, 'Repeated letters');
  await show('how-to-play', page);
};

export const playNow: Scene = async (site, show) => {
  const tv = await site.page('/tv');
  await heading(tv, 'Nobody is racing right now');
  await show('tv-idle', tv);

  const page = await site.page('/');
  await button(page, 'Play now').click();
  await heading(page, 'The race is about to start');
  await show('play-now-lobby', page);
  await skipPublicLobby(site, page);
  await tv.getByRole('region', { name: 'Boards' }).waitFor();
  await show('tv-race', tv);
  await skipPublicRound(site, page);
  await show('play-now-results', page);
};
