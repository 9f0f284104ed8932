import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { showSetting } from '../../scripts/screens/actions.ts';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';
import { closeDialog, guessAs, lobby, openHostTools } from '../support/browser-host.ts';
import {
  button,
  dialog,
  draft,
  entry,
  guess,
  guesses,
  heading,
  join,
  ownRows,
  seat,
  skipCountdown,
  start,
  texts,
} from '../support/browser-player.ts';

const clue = (page) => page.getByRole('note', { name: 'Clue' });

describeInChromium('a lesson', () => {
  test('real names reach only a host who asks, and the report makes the next match', async ({ site }) => {
    const words = [{ word: 'ice', clue: 'Frozen water' }, 'steam'];
    const { room, host, guests } = await lobby(site, { guests: ['=Bob'], settings: { words } });
    await button(host, 'Room settings').click();
    await showSetting(host, 'Any letters');
    await host.getByLabel('Any letters').check();
    await host.getByRole('button', { name: 'Classroom' }).click();
    await button(host, 'Rename everyone').click();
    await host.getByRole('button', { name: 'Classroom', pressed: true }).waitFor();
    expect(await host.getByLabel('Any letters').isChecked()).toBe(true);
    await showSetting(host, 'Rounds');
    expect(await host.getByLabel('Rounds').inputValue()).toBe('2');
    await host.getByLabel('Rounds').selectOption('1');
    await closeDialog(host, 'Room settings');

    const pupil = await site.page(`/r/${room.code}`);
    await pupil.getByText('Only the host can read it.').waitFor();
    await button(pupil, 'Join').click();
    expect(await pupil.getByRole('alert').textContent()).toBe('Type your real name.');
    await join(pupil, 'Cyy');
    const shownAs = await pupil.getByText('Here you are').locator('b').textContent();
    await button(pupil, 'Correct my real name').click();
    expect(await pupil.getByLabel('Your name').inputValue()).toBe('Cyy');
    await pupil.getByLabel('Your name').fill('Cyd');
    await button(pupil, 'Save').click();
    await pupil.getByRole('dialog').waitFor({ state: 'detached' });

    await start(site, host, pupil);
    expect(await clue(pupil).innerText()).toBe('Frozen water');
    await guessAs(guests[0], 'ise');
    await guests[0].giveUp();
    await guess(pupil, 'ise');
    await guess(pupil, 'ice');
    await guess(host, 'ice');
    await button(host, 'Race again').waitFor();

    const tools = await openHostTools(host);
    expect(await host.content()).not.toMatch(/Cyd|=Bob/);
    await tools.getByLabel('Show real names').click();
    await tools.getByText('Cyd').waitFor();
    await tools.getByLabel('Show real names').click();
    await button(tools, /^Make .* host/)
      .first()
      .click();
    await host.getByText('They will be able to read everyone’s real name').waitFor();
    await button(host, 'Cancel').click();
    await button(tools, 'Class report').click();
    const report = dialog(host, 'Class report');
    await report.getByRole('table').waitFor();
    expect(await host.content()).not.toMatch(/Cyd|=Bob/);
    await report.getByLabel('Show real names').click();
    expect(await texts(report.getByRole('listitem'))).toEqual([
      '=Bob 0 of 1 solved',
      'ICE 2 of 3 solved Average guesses: 1.5',
      'ISE ×2 The word was ICE.',
    ]);

    const [download] = await Promise.all([
      host.waitForEvent('download'),
      button(report, 'Download CSV').click(),
    ]);
    const csv = await readFile(await download.path(), 'utf8');
    expect(csv).toMatch(/^\ufeff"Name",.*"ice \(1\) solved".*\r\n"'=Bob","[\w ]+",0,1,"yes","no",1,\r\n/);
    expect(csv).toContain(`"Cyd","${shownAs}",1,1,"no","yes",2,0\r\n`);

    await report.getByText('This replaces the 1 word left on your list.').waitFor();
    await button(report, 'Practise the missed words').click();
    await report.getByText('The missed words are ready.').waitFor();
    await button(report, 'Start race').click();
    await skipCountdown(site, host, pupil);
    expect(await host.getByRole('dialog').count()).toBe(0);
    expect(await clue(pupil).innerText()).toBe('Frozen water');
  });

  test('a pause stops the clocks, covers every screen and keeps a guess that crossed with it', async ({
    site,
  }) => {
    const room = await site.room({ words: [{ word: 'condensation', clue: 'On a cold window' }] });
    const teacher = await site.player(room.code, 'Ann', room.token);
    const { castCode } = await teacher.startCasting();
    const pupil = await seat(site, { code: room.code }, 'Bob', { viewport: { width: 320, height: 568 } });
    const caster = await site.page(`/cast/${castCode}`);
    const overlay = await site.page(`/w/${room.watchCode}?overlay`);
    const pages = [pupil, caster, overlay];

    // The pupil's guess is held on the wire until the pause has begun.
    await pupil.routeWebSocket(/socket\.io/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage(async (message) => {
        if (String(message).includes('conversation')) await teacher.setPaused(true);
        server.send(message);
      });
    });
    await pupil.reload();
    await button(pupil, 'Leave').waitFor();
    await teacher.start();
    site.clock.skip(COUNTDOWN_MS);
    await entry(pupil).and(pupil.locator('[aria-readonly=false]')).waitFor();
    for (const page of pages) await clue(page).waitFor();
    await caster.getByText('There is no list of 12-letter words').waitFor();
    await guess(pupil, 'condensasion');
    const row = await ownRows(pupil).boundingBox();
    expect([row.x >= 0, row.x + row.width <= 320, row.height >= 20]).toEqual([true, true, true]);

    const watcher = await site.page(`/w/${room.watchCode}`, undefined, {
      viewport: { width: 320, height: 568 },
    });
    const track = await watcher.getByRole('img', { name: 'The track' }).boundingBox();
    const marks = await watcher.locator('div:has(> [data-track-mark])').boundingBox();
    expect(marks.x + marks.width).toBeLessThanOrEqual(track.x + track.width);

    await pupil.keyboard.type('conversation\n');
    for (const page of pages) {
      await page.getByText('Paused', { exact: true }).waitFor();
      expect(await page.locator('body').ariaSnapshot()).not.toMatch(/cold window|CONDENSA|Keyboard|Boards/);
    }
    await expect.poll(() => pupil.locator('li.current').textContent()).toMatch(/c\s*o\s*n\s*v/);
    const stoppedAt = await pupil.getByRole('timer').innerText();
    site.clock.skip(60_000);
    await pupil.reload();
    await heading(pupil, 'Paused').waitFor();
    await expect.poll(() => pupil.getByRole('timer').innerText()).toBe(stoppedAt);
    expect(await button(pupil, 'Resume').count()).toBe(0);

    await teacher.setPaused(false);
    await expect.poll(() => draft(pupil)).toBe('conversation');
    expect(await guesses(pupil)).toEqual(['condensasion']);
    for (let left = 12; left > 0; left--) await pupil.keyboard.press('Backspace');
    await guess(pupil, 'condensation');
    await teacher.giveUp();
    await button(pupil, 'Replay and coach').click();
    await pupil.getByText('The coach has no list of 12-letter words').waitFor();
    expect(await clue(pupil).innerText()).toBe('On a cold window');
    expect(await pupil.getByRole('dialog').getByText('On a cold window').count()).toBe(1);
  });
});
