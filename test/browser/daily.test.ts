import { expect } from 'vitest';
import { pageInZone, raceDaily, skipToNextDay } from '../../scripts/screens/scenes/daily-race.ts';
import { addDays } from '../../shared/trials/dates.ts';
import { describeInChromium, OUTAGE, test } from '../support/browser-fixtures.ts';
import { confirm } from '../support/browser-host.ts';
import {
  button,
  clipboardText,
  entry,
  guess,
  guesses,
  heading,
  runningTable,
  start,
  texts,
} from '../support/browser-player.ts';
import { openReview, ownRecord } from '../support/browser-results.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

const figures = (page) => texts(page.getByRole('main').getByRole('definition'));

async function skip(site, page, ms) {
  site.clock.skip(ms);
  await page.clock.setFixedTime(site.clock.now());
}

describeInChromium('the daily race', () => {
  test('gives a place among the day’s players, comes back to it, and is forgotten with its player', async ({
    site,
  }) => {
    const date = skipToNextDay(site, 'UTC', 9 * HOUR_MS);
    const answer = await raceDaily(site, date, ['tares']);
    const page = await pageInZone(site, '/daily', 'UTC');
    await page.getByText('1 person has raced it.').waitFor();
    await start(site, page);
    await guess(page, 'tares');
    // This one is not among the page's rivals, whom it beats.
    await raceDaily(site, date, [answer]);
    await guess(page, answer);

    await page.getByText('You are 2nd of 3 so far.').waitFor();
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('You got it!');
    await page.getByText('2 guesses: 1 player, including you').waitFor();
    expect(await figures(page)).toEqual(['1 day', expect.stringMatching(/^14:59:\d\d$/)]);
    expect(await page.getByRole('banner').getByRole('button').allInnerTexts()).toEqual(['Menu']);
    expect(await page.locator('body').innerText()).not.toMatch(
      /\bhost\b|invite|settings|challenge|race again/i,
    );
    await button(page, 'Share result').click();
    await page.getByText('Copied').first().waitFor();
    expect(await clipboardText(page)).toMatch(
      /^Wordrace 2\/6 · [\d.]+ s · daily [\d-]+\n[🟩🟡⬛]{5}\n🟩{5}\n2nd of 3\nRace today’s word: https:\/\/race\.example\.com\/daily\?words=en$/u,
    );
    await openReview(page);
    expect(await button(page, 'Copy replay link').count()).toBe(0);

    await raceDaily(site, date, [answer]);
    const later = await page.context().newPage();
    await later.goto('/daily');
    await later.getByText('You are 3rd of 4 so far.').waitFor();
    expect(await ownRecord(later)).toMatchObject({ Races: '1' });

    await button(later, 'Menu').click();
    await button(later, 'Not you?').click();
    await button(later, 'Start afresh').click();
    await skip(site, later, 24 * HOUR_MS);
    await button(later, 'Daily race').click();
    await heading(later, 'Daily race').waitFor();
    expect(await later.getByRole('main').innerText()).not.toContain('streak');
  });

  test('gives a player outside the best 100 a line of their own', async ({ site }) => {
    const date = skipToNextDay(site, 'UTC', 9 * HOUR_MS);
    const answer = await raceDaily(site, date, []);
    for (let racer = 0; racer < 100; racer++) await raceDaily(site, date, [answer]);
    const page = await pageInZone(site, '/daily', 'UTC');
    await start(site, page);
    await skip(site, page, 30_000);
    await guess(page, 'tares');
    await guess(page, answer);
    await button(page, 'Show the best 100').click();
    expect((await runningTable(page)).slice(100)).toEqual(['You, about 101st 2 30.0 s']);
  });

  test('survives a reload across the player’s midnight, and then leads to the next word', async ({
    site,
    expectedErrors,
  }) => {
    const zone = 'Asia/Kolkata';
    const date = skipToNextDay(site, zone, 24 * HOUR_MS - 5 * MINUTE_MS);
    const answer = await raceDaily(site, date, []);
    const page = await pageInZone(site, '/daily', zone);
    await start(site, page);
    await guess(page, 'tares');

    await skip(site, page, 8 * MINUTE_MS);
    await page.goto('/');
    await page.getByRole('link', { name: /You have started/ }).click();
    await entry(page).waitFor();
    await page.reload();
    await entry(page).waitFor();
    await expect.poll(() => guesses(page)).toEqual(['tares']);
    await guess(page, answer);
    await page.getByText('You are 1st of 2 so far.').waitFor();
    expect(await figures(page)).toEqual(['1 day', 'Ready']);

    const next = await raceDaily(site, addDays(date, 1), []);
    await button(page, 'Next word').click();
    await page.getByText('keep your 1-day streak').waitFor();
    await start(site, page);
    await guess(page, next);
    await expect
      .poll(() => figures(page), { timeout: 10_000 })
      .toEqual(['2 days', expect.stringMatching(/^23:5/)]);

    // The results are left open overnight.
    await skip(site, page, 24 * HOUR_MS);
    await button(page, 'Next word').click();
    await start(site, page);
    await confirm(page, 'Give up');
    await page.getByText('You are the first to race it.').waitFor();
    await heading(page, 'Not this time').waitFor();
    expect((await figures(page))[0]).toBe('0 days');

    // They are left open until the server has cleared their room away.
    expectedErrors.push(OUTAGE);
    await site.stopServer();
    await skip(site, page, 4 * 24 * HOUR_MS);
    await site.open();
    await heading(page, 'Daily race').waitFor();
  });
});
