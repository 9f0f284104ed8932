import { nanoid } from 'nanoid';
import type { Page } from 'playwright-core';
import { createLeague, leagueApi } from '../../../client/api/leagues.ts';
import { COUNTDOWN_MS } from '../../../server/game/round/starting.ts';
import type { Ack } from '../../../shared/protocol/errors.ts';
import type { Rules } from '../../../shared/protocol/settings.ts';
import { addDays, dateIn, dayEndsAt } from '../../../shared/trials/dates.ts';
import { MAX_MEMBERS } from '../../../shared/trials/league.ts';
import { button, guessAll, heading, showDialog, waitForHistory, type Scene } from '../actions.ts';
import type { TestSite } from '../test-site.ts';

const HOUR_MS = 3_600_000;

function accepted<Reply>(ack: Ack<Reply & object>): Reply {
  if (!ack.ok) throw new Error(ack.error.message);
  return ack;
}

/** A league in UTC, and the ways in which people with no browser use it. */
export async function testLeague(site: TestSite, title: string, words: string[], rules: Partial<Rules> = {}) {
  const ownerToken = nanoid();
  const { code } = accepted(
    await createLeague(site.url, { token: ownerToken, title, settings: { ...rules, words } }),
  ).body;
  const as = (token: string) => leagueApi(site.url, code, token);
  const join = async (name: string, token = nanoid()) => ({
    token,
    ...accepted(await as(token).attempt(name)),
  });

  async function race(name: string, guesses: string[], token = nanoid()) {
    const player = await site.player((await join(name, token)).code, name, token);
    await player.start();
    site.clock.skip(COUNTDOWN_MS);
    await player.until(({ room }) => room?.phase === 'racing');
    site.clock.skip(guesses.length * 9_300);
    await guessAll(player, guesses);
    await player.until(({ room }) => room?.phase === 'results');
    player.close();
    return token;
  }

  /** A page in the browser of someone who has this token for the league. */
  function page(token: string): Promise<Page> {
    const saved = { name: 'wordrace:leagues', value: JSON.stringify({ leagues: [{ code, title, token }] }) };
    const storageState = { cookies: [], origins: [{ origin: site.url, localStorage: [saved] }] };
    return site.page(`/l/${code}`, undefined, { storageState });
  }

  return { code, ownerToken, as, join, race, page };
}

/** To a time before the next midnight in a zone. */
export function skipToMidnight(site: TestSite, timeZone: string, beforeMs = 0): void {
  site.clock.skip(dayEndsAt(timeZone, site.clock.now()) - site.clock.now() - beforeMs);
}

/** To the morning of the next last day of a month. */
export function skipToMonthEnd(site: TestSite, timeZone: string): void {
  do skipToMidnight(site, timeZone);
  while (!addDays(dateIn(timeZone, site.clock.now()), 1).endsWith('-01'));
  site.clock.skip(9 * HOUR_MS);
}

export const familyLeague: Scene = async (site, show) => {
  skipToMonthEnd(site, 'UTC');
  const league = await testLeague(site, 'Sunday cousins', ['crane', 'orbit', 'planet']);
  const owner = await league.page(league.ownerToken);
  await heading(owner, 'Invite the others');
  await show('league-new', owner);

  const otter = await league.race('Swift Otter', ['slate', 'crane']);
  await league.race('Brisk Falcon', ['audio', 'train', 'crane'], league.ownerToken);
  const heron = await league.race('Calm Heron', ['mount', 'plane', 'crate', 'crane']);
  skipToMidnight(site, 'UTC');
  site.clock.skip(8.8 * HOUR_MS);
  await league.race('Swift Otter', ['slate', 'point', 'orbit'], otter);
  await league.race('Brisk Falcon', ['audio', 'orbit'], league.ownerToken);
  await league.as(otter).liveRoom();

  const newcomer = await site.page(`/l/${league.code}`);
  await heading(newcomer, 'Past winners');
  await show('league-newcomer', newcomer);
  const member = await league.page(heron);
  await heading(member, 'Past winners');
  await show('league-to-play', member);
  await showDialog(member, 'Invite', 'league-invite', show);

  await owner.reload();
  await heading(owner, 'Past winners');
  await show('league-played', owner);
  await showDialog(owner, 'See everyone’s letters', 'league-letters', show);
  await button(owner, 'League settings').click();
  await button(owner, 'Members').waitFor();
  await show('league-settings', owner);
  await button(owner, 'Rules and words').click();
  await show('league-rules', owner);
  await button(owner, 'Done').click();
  await waitForHistory(owner);
  await button(owner, 'Members').click();
  await button(owner, 'Remove Calm Heron').click();
  await button(owner, 'Undo removing Calm Heron').waitFor();
  await show('league-members', owner);

  await member.reload();
  await heading(member, 'You were removed');
  await show('error-league-removed', member);
  await newcomer.goto('/l/BCDFGHJKMN');
  await heading(newcomer, 'League not found');
  await show('error-no-league', newcomer);
};

export const fullLeague: Scene = async (site, show) => {
  skipToMonthEnd(site, 'UTC');
  const league = await testLeague(site, 'Year 9 English and everyone’s relations', ['elephant']);
  for (let racer = 1; racer <= 12; racer++)
    await league.race(`Racer ${racer}`, [...['mountain', 'daughter'].slice(0, racer % 3), 'elephant']);
  for (let pupil = 14; pupil <= MAX_MEMBERS; pupil++) await league.join(`Pupil ${pupil}`);
  await league.race(
    'Wwwwwwwwwwwwwwwwwwww',
    ['mountain', 'daughter', 'hospital', 'elephant'],
    league.ownerToken,
  );

  const owner = await league.page(league.ownerToken);
  await heading(owner, 'Yet to play');
  await show('league-full', owner);
  await showDialog(owner, 'See everyone’s letters', 'league-full-letters', show);
};
