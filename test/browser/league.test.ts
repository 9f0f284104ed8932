import { expect } from 'vitest';
import { waitForHistory } from '../../scripts/screens/actions.ts';
import { skipToMidnight, skipToMonthEnd, testLeague } from '../../scripts/screens/scenes/league-scene.ts';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import { describeInChromium, NO_LEAGUE, NO_SUCH_ROOM, test } from '../support/browser-fixtures.ts';
import { closeDialog, confirm } from '../support/browser-host.ts';
import {
  button,
  clipboardText,
  dialog,
  entry,
  guess,
  guesses,
  heading,
  labels,
  playerList,
  rivalBoards,
  runningTable,
  start,
  texts,
  words,
} from '../support/browser-player.ts';

const ZONE = 'Australia/Adelaide';

const region = (page, name) => page.getByRole('region', { name });
const names = (page, table) => texts(region(page, table).getByRole('rowheader'));
const waiting = (page) => texts(region(page, 'Yet to play').getByRole('listitem'));
const pathOf = (page) => new URL(page.url()).pathname;
const returnToTab = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const board = (page) => entry(page).and(page.locator('[aria-readonly=false]'));

const listedCodes = (page) =>
  page.evaluate(() =>
    (JSON.parse(localStorage.getItem('wordrace:leagues'))?.leagues ?? []).flatMap(({ code, isForgotten }) =>
      isForgotten ? [] : code,
    ),
  );

async function startToday(site, page, name?) {
  if (name) await page.getByLabel('Your name').fill(name);
  await button(page, 'Race today’s word').click();
  await page.getByRole('banner').getByRole('timer').waitFor();
  site.clock.skip(COUNTDOWN_MS);
  await board(page).waitFor();
}

async function finish(site, page, word) {
  site.clock.skip(10_000);
  await guess(page, word);
  await page.getByRole('link', { name: 'Back to the league' }).click();
  await button(page, 'See everyone’s letters').waitFor();
}

describeInChromium('a league', () => {
  test('a family races over two days and a month’s end', { timeout: 120_000 }, async ({ site }) => {
    skipToMonthEnd(site, ZONE);
    const ann = await site.page('/', undefined, { timezoneId: 'Europe/Paris' });
    await button(ann, 'Start a league').click();
    expect(await ann.getByLabel('Time zone').inputValue()).toBe('Europe/Paris');
    await ann.getByLabel('Time zone').selectOption(ZONE);
    await button(ann, 'Create league').click();
    await ann.getByText('Give the league a title.').waitFor();
    await ann.getByLabel('Title').fill('The <b>cousins</b>');
    await button(ann, 'Create league').click();
    await heading(ann, 'The <b>cousins</b>').waitFor();
    // It is still the day before in Paris.
    await ann.getByText(`(${ZONE})`).waitFor();
    const path = pathOf(ann);
    expect(await ann.getByLabel('League link', { exact: true }).inputValue()).toBe(
      `https://race.example.com${path}`,
    );

    await button(ann, 'League settings').click();
    await button(ann, 'Rules and words').click();
    await ann.getByText('changes apply from today').waitFor();
    await button(ann, 'Use your own words').click();
    await ann.getByLabel('Paste words').fill('crane\norbit');
    await button(ann, 'Use these words').click();
    await ann.getByText('2 words of your own left').waitFor();
    await button(ann, 'Done').click();
    await closeDialog(ann, 'League settings');
    await startToday(site, ann, 'Ann');
    await finish(site, ann, 'crane');

    // Bob pastes the link, and is called away in the middle of his race.
    const bob = await site.page('/');
    await bob.getByPlaceholder('Code or link').fill(`(https://race.example.com${path.toLowerCase()}).`);
    await bob.keyboard.press('Enter');
    await expect.poll(() => names(bob, 'Today')).toEqual(['Ann']);
    expect(await button(bob, 'See everyone’s letters').count()).toBe(0);
    await startToday(site, bob, 'Bob');
    await guess(bob, 'slate');
    await returnToTab(ann);
    await expect.poll(() => waiting(ann)).toEqual(['Bob']);
    await bob.goto('/');
    await bob.getByRole('link', { name: /cousins.* You have started/ }).click();
    await button(bob, 'Go on with today’s word').click();
    await board(bob).waitFor();
    await finish(site, bob, 'crane');
    expect(await names(bob, 'Today')).toEqual(['Ann', 'Bob you']);
    await button(bob, 'See everyone’s letters').click();
    expect(await words(bob.getByRole('list', { name: 'Boards' }).getByRole('img'))).toEqual([
      'crane',
      'slate',
      'crane',
    ]);
    await closeDialog(bob, 'Today’s word');

    // Nobody touches Bob's page at midnight.
    skipToMidnight(site, ZONE, 1000);
    await returnToTab(bob);
    await bob.getByText('Next word in 1 min').waitFor();
    site.clock.skip(1000);
    await region(bob, 'Yesterday’s word').getByRole('img', { name: 'CRANE' }).waitFor();
    expect(await texts(region(bob, 'Past winners').getByRole('listitem'))).toEqual([
      expect.stringMatching(/^Ann /),
    ]);
    expect(await waiting(bob)).toEqual(['Ann', 'Bob']);

    await startToday(site, bob);
    await finish(site, bob, 'orbit');
    expect(await texts(region(bob, 'season').getByRole('row'))).toEqual([
      expect.anything(),
      expect.stringMatching(/^1 Bob you 1 [1-9]\d*$/),
      '– Ann 0 0',
    ]);
  });

  test('an attempt survives a reload, is shared without letters, and outlasts its day', async ({ site }) => {
    skipToMonthEnd(site, 'UTC');
    const league = await testLeague(site, 'Office', ['crane', 'orbit']);
    await league.race('Ann', ['slate', 'audio', 'crane']);
    const { token, code } = await league.join('Bob');

    // The room's own address shows the rules first, and starts no clock.
    const bob = await site.page(`/r/${code}`, { code, token });
    await bob.getByLabel('Your name').fill('Bob');
    await button(bob, 'Join').click();
    await heading(bob, 'Your league’s word').waitFor();
    await start(site, bob);
    expect(await labels(rivalBoards(bob))).toContain('Ann (recording): 0 of 6 guesses');
    site.clock.skip(12_300);
    await guess(bob, 'slate');
    await bob.reload();
    await expect.poll(() => guesses(bob)).toEqual(['slate']);
    await guess(bob, 'crane');

    await bob.getByText('You are 1st of 2 so far.').waitFor();
    expect(await runningTable(bob)).toEqual(['1st Bob you 2 12.3 s', '2nd Ann 3 27.9 s']);
    expect(await bob.locator('body').innerText()).not.toMatch(/\bhost\b|settings|challenge|race again/i);
    await button(bob, 'Share result').click();
    await bob.getByText('Copied').first().waitFor();
    expect((await clipboardText(bob)).split('\n')).toEqual([
      'Wordrace 2/6 · 12.3 s · \u2068Office\u2069',
      '⬛⬛🟩⬛🟩',
      '🟩🟩🟩🟩🟩',
      '1st of 2',
      `Race today’s word: https://race.example.com/l/${league.code}`,
    ]);

    await league.race('Cat', ['crane']);
    await returnToTab(bob);
    await bob.getByText('You are 2nd of 3 so far.').waitFor();

    skipToMidnight(site, 'UTC');
    await returnToTab(bob);
    await bob.getByText('That day is over').waitFor();
    expect(await button(bob, 'Share result').count()).toBe(0);
    await bob.getByRole('link', { name: 'Back to the league' }).click();
    await heading(bob, 'Office').waitFor();
  });

  test('with private names leaves a pupil their real name, and its live room learns it', async ({ site }) => {
    skipToMidnight(site, 'UTC', -60_000);
    const league = await testLeague(site, '4B', ['crane'], { privateNames: true });
    const pupil = await site.page(`/l/${league.code}`);
    await startToday(site, pupil, 'Lena Qux');
    await finish(site, pupil, 'crane');

    const { code } = (await league.as(league.ownerToken).liveRoom()).body;
    const teacher = await site.player(code, 'Teacher', league.ownerToken);
    await pupil.reload();
    await button(pupil, 'Join live room').click();
    await pupil.getByText('Only the host can read it.').waitFor();
    expect(await pupil.getByLabel('Your name').inputValue()).toBe('Lena Qux');
    await button(pupil, 'Join').click();
    await pupil.getByText('Here you are').waitFor();
    expect((await teacher.report()).report.pupils).toMatchObject([{ typedName: 'Lena Qux' }]);

    await pupil.goBack();
    await button(pupil, 'Join live room').click();
    await pupil.getByText('Here you are').waitFor();
  });

  test('knows its owner on a new device by a private link, even one whose room has ended', async ({
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(NO_SUCH_ROOM);
    const owner = await site.page('/');
    await button(owner, 'Start a league').click();
    await owner.getByRole('textbox').last().fill('Ours');
    await button(owner, 'Create league').click();
    await heading(owner, 'Ours').waitFor();
    await button(owner, 'Menu').click();
    await button(owner, 'Play on another device').click();
    await button(owner, 'Copy private link').click();
    const { pathname, hash } = new URL(await clipboardText(owner));
    expect(pathname).toBe(pathOf(owner));

    const phone = await site.page(pathname + hash);
    await button(phone, 'Stay as I am').click();
    await button(phone, 'Race today’s word').waitFor();
    expect([phone.url(), await button(phone, 'League settings').count()]).toEqual([site.url + pathname, 0]);
    await phone.goto(site.url + pathname + hash);
    await button(phone, 'Become that player').waitFor();
    await phone.reload();
    await button(phone, 'Become that player').click();
    await button(phone, 'League settings').waitFor();
    expect(await listedCodes(phone)).toHaveLength(1);

    const tablet = await site.page('/');
    await tablet.getByLabel('Have a room code?').fill(`${site.url}/r/BCDFGH${hash}`);
    await button(tablet, 'Go to room').click();
    await button(tablet, 'Become that player').click();
    await button(tablet, 'Create room').waitFor();
    await tablet.goto(site.url + pathname);
    await button(tablet, 'League settings').waitFor();
  });

  test('leads back to an attempt that was under way at midnight', async ({ site }) => {
    skipToMidnight(site, 'UTC');
    skipToMidnight(site, 'UTC', 30_000);
    const league = await testLeague(site, 'Office', ['crane', 'orbit']);
    const ann = await site.page(`/l/${league.code}`);
    const bob = await league.join('Bob');
    await startToday(site, ann, 'Ann');
    site.clock.skip(60_000);
    await ann.goBack();
    await button(ann, 'Go on with your attempt').click();
    expect((await league.as(bob.token).fetch()).body.unfinishedCode).toBeNull();
    await board(ann).waitFor();
    await guess(ann, 'crane');
    await ann.getByRole('link', { name: 'Back to the league' }).click();
    await button(ann, 'Race today’s word').waitFor();
  });

  test(
    'the owner removes a member, undoes it and changes the link',
    { timeout: 120_000 },
    async ({ site, expectedErrors }) => {
      expectedErrors.push(NO_LEAGUE);
      const league = await testLeague(site, 'Office', ['crane']);
      const ann = await league.page(league.ownerToken);
      const bob = await league.page((await league.join('Bob')).token);
      const cat = await league.page((await league.join('Cat')).token);
      await button(bob, 'Race today’s word').waitFor();
      expect(await button(bob, 'League settings').count()).toBe(0);

      await returnToTab(ann);
      await button(ann, 'League settings').click();
      await button(ann, 'Members').click();
      await button(ann, 'Remove Bob').click();
      await button(ann, 'Undo removing Bob').waitFor();
      await returnToTab(bob);
      await heading(bob, 'You were removed').waitFor();
      await button(ann, 'Remove Cat').click();
      await button(ann, 'Undo removing Cat').waitFor();
      await cat.goto('/');
      await cat.getByRole('link', { name: 'Office The owner has removed you.' }).waitFor();
      await button(ann, 'Undo removing Cat').click();
      await button(ann, 'Remove Cat').waitFor();
      await button(ann, 'Undo removing Bob').click();
      await button(ann, 'Remove Bob').waitFor();
      await closeDialog(ann, 'Members');

      await button(ann, 'Change title').click();
      await ann.getByRole('textbox', { name: 'Title' }).fill('Third floor');
      await button(ann, 'Save').click();
      await confirm(ann, 'Change link');
      const link = await dialog(ann, 'The new link').getByLabel('League link', { exact: true }).inputValue();
      const path = new URL(link).pathname;
      expect(path).not.toContain(league.code);
      await expect.poll(() => pathOf(ann)).toBe(path);

      await bob.reload();
      await heading(bob, 'Third floor').waitFor();
      expect(pathOf(bob)).toBe(path);
      await heading(await site.page(`/l/${league.code}`), 'League not found').waitFor();

      // Cat joined with a token that is no longer her browser's own, and is sent the new link.
      await cat.goto(path);
      await cat.getByText('You play here as Cat').waitFor();
      await expect.poll(() => listedCodes(cat)).toEqual([path.slice('/l/'.length)]);
      await button(cat, 'Menu').click();
      await confirm(cat, 'Not you?', 'Start afresh');
      await heading(cat, /One word/).waitFor();
      expect(await listedCodes(cat)).toEqual([]);

      site.clock.skip(92 * 24 * 3_600_000);
      await returnToTab(bob);
      await heading(bob, 'League not found').waitFor();
    },
  );

  test(
    'members meet in the live room, change their name and leave',
    { timeout: 120_000 },
    async ({ site }) => {
      const league = await testLeague(site, 'Office', ['crane']);
      const ann = await league.page((await league.join('Ann')).token);
      const bob = await league.page((await league.join('Bob')).token);

      await button(bob, 'Change name').click();
      await bob.getByLabel('Your name').fill('Robert');
      // A refresh leaves the typing alone.
      await league.join('Cat');
      await returnToTab(bob);
      await bob.getByText('3 members').waitFor();
      await button(bob, 'Save').click();
      await expect.poll(() => waiting(bob)).toEqual(['Ann', 'Robert', 'Cat']);
      await waitForHistory(bob);

      await button(ann, 'Open live room').click();
      await button(ann, 'Start race').waitFor();
      await returnToTab(bob);
      await button(bob, 'Join live room').click();
      await expect
        .poll(() => texts(playerList(ann)))
        .toEqual([expect.stringContaining('Ann'), expect.stringContaining('Robert')]);

      const guest = await site.page(pathOf(ann));
      await button(guest, 'Join').click();
      await playerList(guest).first().waitFor();
      expect(await guest.content()).not.toContain(league.code);

      await bob.reload();
      await bob.getByRole('link', { name: 'Back to the league' }).click();
      await heading(bob, 'Office').waitFor();
      await button(bob, 'Menu').click();
      await bob.getByRole('switch', { name: 'Streamer mode' }).check();
      await closeDialog(bob, 'Menu');
      await button(bob, 'Invite').click();
      expect(await bob.getByLabel('League link').inputValue()).toBe('Hidden in streamer mode');
      expect(bob.url() + (await bob.locator('body').innerText())).not.toContain(league.code);
      await closeDialog(bob, 'Invite to the league');

      await confirm(bob, 'Leave league', 'Leave');
      await bob.getByLabel('Your name').waitFor();
      expect(await waiting(bob)).toEqual(['Ann', 'Cat']);
      await bob.goto('/');
      await heading(bob, /One word/).waitFor();
      expect(await bob.getByText('Office').count()).toBe(0);
    },
  );
});
