import { nanoid } from 'nanoid';
import { expect } from 'vitest';
import { createLeague, leagueApi } from '../../client/api/leagues.ts';
import { store } from '../../scripts/screens/scenes/home-scenes.ts';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import { addDays, dateIn } from '../../shared/trials/dates.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';
import { button, dialog, texts } from '../support/browser-player.ts';

const today = (page) => texts(page.getByRole('region', { name: 'Today' }).getByRole('link'));

describeInChromium('the home page', () => {
  test('fits a phone on a first visit, and asks the server nothing', async ({ site }) => {
    const page = await (await site.profile()).newPage();
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    for (const viewport of [
      { width: 390, height: 844 },
      { width: 360, height: 640 },
    ]) {
      await page.setViewportSize(viewport);
      await page.goto('/');
      await button(page, 'Start a league').waitFor();
      await page.evaluate(() => document.fonts.ready);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
    }
    expect(asked.filter((url) => /\/api\/|Returning/.test(url))).toEqual([]);
    await button(page, 'How to play').click();
    await dialog(page, 'How to play').getByText('Repeated letters').waitFor();
  });

  test('tells a returning player what waits, and notices midnight', async ({ site, expectedErrors }) => {
    expectedErrors.push(/status of 404 .*\/api\/leagues\/BCDFGHJKMN$/);
    const token = nanoid();
    const { body } = await createLeague(site.url, {
      token,
      title: '<b>Us</b>',
      settings: { words: ['crane'] },
    });
    const attempt = await leagueApi(site.url, body.code, token).attempt('Ann');
    const date = dateIn(undefined, Date.now());

    const page = await (await site.profile()).newPage();
    await page.clock.install();
    await page.goto('/');
    await store(page, 'daily', {
      days: [
        { date: addDays(date, -1), streak: 3 },
        { date, streak: 4 },
      ],
    });
    await store(page, 'leagues', {
      leagues: [
        { code: body.code, title: 'An earlier title', token },
        { code: 'BCDFGHJKMN', title: 'Old', token },
      ],
    });
    await page.reload();
    await expect
      .poll(() => today(page))
      .toEqual([
        'Today’s race Played. You have a 4-day streak.',
        '<b>Us</b> Today’s word is waiting for you.',
        'Old This league has ended, or has a new link.',
      ]);

    const ann = await site.player(attempt.code, 'Ann', token);
    await ann.start();
    site.clock.skip(COUNTDOWN_MS);
    await ann.until(({ room }) => room.phase === 'racing');
    await ann.guess('crane');
    await ann.until(({ room }) => room.phase === 'results');
    await page.clock.fastForward('24:00:00');
    await expect
      .poll(async () => (await today(page)).slice(0, 2))
      .toEqual([
        'Today’s race Not played yet. Keep your 4-day streak.',
        '<b>Us</b> You are the first to finish today.',
      ]);

    // An installed page has no address bar to paste a link into.
    await page.getByLabel('Have a room code?').fill(`Join us: ${site.url}/l/${body.code}.`);
    await button(page, 'Go to room').click();
    await page.waitForURL(`**/l/${body.code}`);
    await page.goBack();
    await page
      .getByLabel('Have a room code?')
      .fill(`Wordrace 3/6 · daily ${date} Race today’s word: ${site.url}/daily`);
    await button(page, 'Go to room').click();
    await page.waitForURL('**/daily');
  });
});
