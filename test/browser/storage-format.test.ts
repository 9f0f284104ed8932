import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createRoom } from '../../client/api/create-room.ts';
import { createLeague } from '../../client/api/leagues.ts';
import { closeDialog, guessAs, openHostTools } from '../support/browser-host.ts';
import { button, draft, guesses } from '../support/browser-player.ts';
import { ownRecord } from '../support/browser-results.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** Browsers hold data like this, so the file is never edited. CODE and ID stand for a room and a challenge. */
const TEXT = read('storage-format-1.json');
const SAMPLE = JSON.parse(TEXT);

/** The same for format 2, where WATCH, LEAGUE, PLAYER and REMOVED stand for codes and ids too. */
const TEXT_2 = read('storage-format-2.json');

test('every documented key of browser storage has a sample', () => {
  const documented = read('../../docs/architecture.md').match(/wordrace:\S+(?=` in `localStorage`)/g);
  const sampled = Object.keys(JSON.parse(TEXT_2)).filter((key) => !key.startsWith('wordrace:daily:'));
  expect(sampled.sort()).toEqual(documented.filter((key) => !key.startsWith('wordrace:daily:')).sort());
});

/** A page in a profile that holds a sample, at the time when that was stored. */
async function pageWith(site, sample, values) {
  const stored = JSON.parse(sample.replace(/\b[A-Z]+\b/g, (name) => values[name] ?? name));
  const localStorage = Object.entries(stored).map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  const profile = await site.profile(undefined, {
    timezoneId: 'UTC',
    storageState: { cookies: [], origins: [{ origin: site.url, localStorage }] },
  });
  await profile.clock.setFixedTime(stored['wordrace:last-room'].at);
  return profile.newPage();
}

describeInChromium('browser storage of format 1', () => {
  test('still gives the preferences, the record, the last room, the challenge and the seat', async ({
    site,
  }) => {
    const { token } = SAMPLE['wordrace:seat:CODE'];
    const { code } = await createRoom(site.url, { token, settings: { words: ['crane'] } });
    const ann = await site.player(code, 'Ann', token);
    await ann.start();
    site.clock.skip(COUNTDOWN_MS);
    await guessAs(ann, 'crane');
    await ann.until(({ room }) => room.phase === 'results');
    const { challengeId } = ann.state.room;

    const page = await pageWith(site, TEXT, { CODE: code, ID: challengeId });
    await page.goto('/');
    await page.getByRole('link', { name: `Back to room ${code}` }).waitFor();
    expect(await page.evaluate(() => ({ ...document.documentElement.dataset }))).toMatchObject({
      theme: 'dark',
      contrast: 'high',
    });
    expect(await ownRecord(page)).toEqual({
      Races: '9',
      Wins: '4',
      Streak: '2',
      'Best streak': '3',
      'Best time': '41.3 s',
      bars: ['3 guesses: 5 rounds', '4 guesses: 2 rounds'],
    });

    await page.goto(`/c/${challengeId}`);
    expect(await page.getByLabel('Your name').inputValue()).toBe('Annie');
    await page.getByRole('link', { name: 'Back to your earlier attempt' }).click();
    await button(page, 'Host tools').waitFor();
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toMatch(/^(You|Solved)/);
  });
});

describeInChromium('browser storage of format 2', () => {
  test('still gives the person, the seat and its typing, the trials, the lists and the password', async ({
    site,
  }) => {
    const sample = JSON.parse(TEXT_2);
    const { token } = sample['wordrace:seat:CODE'];
    const { code, watchCode } = await createRoom(site.url, {
      token,
      settings: { words: ['crane', 'watch'] },
    });
    const league = await createLeague(site.url, { token, title: 'Cousins' });
    const ann = await site.player(code, 'Ann', token);
    const eve = (await site.player(code, 'Eve')).state.seat;
    await ann.send('remove', { playerId: eve.playerId });
    await ann.start();
    site.clock.skip(COUNTDOWN_MS);
    await guessAs(ann, 'crane');
    const { challengeId } = (await ann.until(({ room }) => room.phase === 'results')).room;
    await ann.start();
    site.clock.skip(COUNTDOWN_MS);
    await site.stopServer();
    await site.open({ createPassword: sample['wordrace:create-password'].password });

    const page = await pageWith(site, TEXT_2, {
      CODE: code,
      WATCH: watchCode,
      ID: challengeId,
      LEAGUE: league.body.code,
      PLAYER: ann.state.seat.playerId,
      REMOVED: eve.playerId,
    });
    await page.goto('/');
    for (const path of [`/r/${code}`, '/r/BCDFGH', `/l/${league.body.code}`, `/c/${challengeId}`])
      await page.locator(`a[href^="${path}"]`).waitFor();
    const home = await page.getByRole('main').innerText();
    for (const shown of ['Annie', 'Hugo', '17']) expect(home).toContain(shown);
    expect(home).not.toContain('Old office');
    expect(await ownRecord(page)).toMatchObject({ Races: '9', 'Best time': '41.3 s' });

    await button(page, 'Saved lists').click();
    await page.getByText('Week 3').waitFor();
    await button(page, 'New list').click();
    await page.getByText('river').first().waitFor();

    await page.goto(`/r/${code}`);
    await expect.poll(() => guesses(page)).toEqual(['moist']);
    expect(await draft(page)).toMatch(/w\W*a\W*t/i);
    await page.keyboard.type('ch\n');
    await (await openHostTools(page)).getByText('Eve').first().waitFor();

    await page.goto('/');
    const [made] = await Promise.all([
      page.waitForResponse('**/api/rooms'),
      button(page, 'Create room').click(),
    ]);
    expect(made.status()).toBe(201);
    expect(made.request().postDataJSON()).toMatchObject({ token: sample['wordrace:person'].token });
  });
});

describeInChromium('writing to browser storage', () => {
  const KEY = 'wordrace:preferences';
  const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
  const theme = (page) => page.evaluate(() => document.documentElement.dataset.theme);

  async function homeWith(site, prepare, value) {
    const page = await site.page('/');
    await page.evaluate(prepare, [KEY, JSON.stringify(value)]);
    await page.reload();
    return page;
  }

  const inStorage = ([key, text]) => localStorage.setItem(key, text);

  async function chooseLight(page) {
    await button(page, 'Menu').click();
    await page.getByRole('radio', { name: 'Light' }).check();
    await closeDialog(page, 'Menu');
  }

  test('reading changes nothing, and a change stores format 2 with every field of format 1', async ({
    site,
  }) => {
    const page = await homeWith(site, inStorage, SAMPLE[KEY]);
    await expect.poll(() => theme(page)).toBe('dark');
    expect(JSON.parse(await stored(page))).toEqual(SAMPLE[KEY]);

    await chooseLight(page);
    expect(JSON.parse(await stored(page))).toEqual({ ...SAMPLE[KEY], format: 2, theme: 'light' });
  });

  test('the oldest seats and challenges go beyond 200, but never those of format 1', async ({ site }) => {
    const { code, token } = await site.room({ words: ['crane'] });
    const ann = await site.player(code, 'Ann', token);
    await ann.start();
    site.clock.skip(COUNTDOWN_MS);
    await guessAs(ann, 'crane');
    const { room } = await ann.until((state) => state.room.phase === 'results');

    const page = await site.page(`/c/${room.challengeId}`);
    await button(page, 'Start race').waitFor();
    const before = await page.evaluate(() => {
      const put = (key, value) => localStorage.setItem(`wordrace:${key}`, JSON.stringify(value));
      const own = JSON.parse(localStorage.getItem('wordrace:person')).token;
      for (let at = 1; at <= 200; at++) {
        put(`seat:OWN${at}`, { token: own, at });
        put(`challenge:NEW${at}`, { code: 'CODE', at });
      }
      for (let at = 1; at <= 201; at++) {
        put(`seat:LINKED${at}`, { token: 'token-of-a-private-link', at });
        put(`seat:OLD${at}`, { format: 1, token: 'sample-token-of-format-1' });
      }
      put('challenge:OLD', { format: 1, code: 'OLD1' });
      return Object.keys(localStorage);
    });
    await button(page, 'Start race').click();
    await button(page, 'Leave').waitFor();
    const after = await page.evaluate(() => Object.keys(localStorage));
    expect(before.filter((key) => !after.includes(key)).sort()).toEqual([
      'wordrace:challenge:NEW1',
      'wordrace:seat:LINKED1',
      'wordrace:seat:OWN1',
    ]);
  });

  test('a value of a newer format is left as it is, and a change lasts for this tab', async ({ site }) => {
    const newer = { format: 99, theme: { day: 'sepia', night: 'dark' } };
    const page = await homeWith(site, inStorage, newer);
    await chooseLight(page);
    await page.reload();
    await button(page, 'Menu').click();

    expect(await page.getByRole('radio', { name: 'Light' }).isChecked()).toBe(true);
    expect(await stored(page)).toBe(JSON.stringify(newer));
  });

  test('a format-1 copy in the history entry is read, and moves to storage with the next change', async ({
    site,
  }) => {
    const inHistory = ([, text]) => history.replaceState({ spare: { preferences: text } }, '');
    const page = await homeWith(site, inHistory, SAMPLE[KEY]);
    await expect.poll(() => theme(page)).toBe('dark');

    await chooseLight(page);
    expect(JSON.parse(await stored(page))).toEqual({ ...SAMPLE[KEY], format: 2, theme: 'light' });
  });
});
