import { expect } from 'vitest';
import { DROP_GRACE_MS } from '../../server/game/seats/absence.ts';
import { HOST_GRACE_MS } from '../../server/game/host/stand-in.ts';
import {
  ANSWER,
  button,
  entry,
  guess,
  heading,
  join,
  playerList,
  race,
  rivalBoards,
  runningTable,
  seat,
  start,
  texts,
  watchedBoards,
  words,
} from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

/** A round with no time limit that Ann has solved and Bob has not. */
async function waitingForBob(site) {
  const room = await site.room({ words: [ANSWER], timeLimitSeconds: 0 });
  const ann = await seat(site, room, 'Ann');
  const bob = await seat(site, { code: room.code }, 'Bob');
  await start(site, ann, bob);
  await guess(ann, ANSWER);
  await ann.getByText('1 player still racing').waitFor();
  return { ann, bob };
}

describeInChromium('seats', () => {
  test('a stand-in can start once the host has gone, until the host is back', async ({ site }) => {
    const room = await site.room({ words: [ANSWER] });
    const ann = await seat(site, room, 'Ann');
    const bob = await seat(site, { code: room.code }, 'Bob');
    await ann.goto('about:blank');
    await expect.poll(() => texts(playerList(bob))).toEqual(['Ann host away', 'Bob you']);
    expect(await button(bob, 'Start race').count()).toBe(0);

    site.clock.skip(HOST_GRACE_MS);
    await start(site, bob);
    await guess(bob, ANSWER);
    await button(bob, 'Race again').waitFor();

    await ann.goBack();
    await button(ann, 'Race again').waitFor();
    await bob.getByText('Waiting for Ann to start').waitFor();
  });

  test('a friend who joins before the host is not told that the host is away', async ({ site }) => {
    const room = await site.room();
    const bob = await seat(site, { code: room.code }, 'Bob');
    await bob.getByText('Waiting for the host').waitFor();
    await seat(site, room, 'Ann');
    await bob.getByText('Waiting for Ann to start').waitFor();
  });

  test('the round ends at once when the last racer leaves, who can come back', async ({ site }) => {
    const { ann, bob } = await waitingForBob(site);
    await button(bob, 'Leave').click();
    await button(bob.getByRole('dialog'), 'Leave').click();
    await heading(bob, 'You left the room').waitFor();
    await expect.poll(() => runningTable(ann)).toEqual(['1 Ann 1 2', '2 Bob left 0 0']);

    await button(bob, 'Go back in').click();
    await join(bob, 'Bob');
    await expect.poll(() => runningTable(ann)).toEqual(['1 Ann 1 2', '2 Bob 0 0']);
  });

  test('the round ends after the grace when the last racer closes the tab', async ({ site }) => {
    const { ann, bob } = await waitingForBob(site);
    await bob.close();
    await ann.getByRole('img', { name: /^Bob: .*away$/ }).waitFor();
    site.clock.skip(DROP_GRACE_MS);
    await expect.poll(() => runningTable(ann)).toEqual(['1 Ann 1 2', '2 Bob away 0 0']);
  });

  test('a link opened mid-round watches, then races from the next round', async ({ site }) => {
    const { room, page } = await race(site, { rivals: [] });
    await guess(page, 'slate');
    const late = await seat(site, { code: room.code }, 'Cy');
    await late.getByText('You race from the next round.').waitFor();
    await expect.poll(() => words(watchedBoards(late))).toEqual(['ann']);
    expect(await entry(late).count()).toBe(0);

    await guess(page, ANSWER);
    await start(site, page, late);
    await guess(late, 'xylyl');
    await page.getByRole('img', { name: 'Cy: 1 of 6' }).waitFor();
  });

  test('two players called Sam can be told apart', async ({ site }) => {
    const room = await site.room({});
    await site.player(room.code, 'Sam');
    const page = await seat(site, { code: room.code }, 'Sam');
    expect(await texts(playerList(page))).toEqual(['Sam', 'Sam 2 you']);
  });

  test('odd names are shown as text in the lobby, the race and the results', async ({ site }) => {
    const shown = ['<b>Zoë</b>', 'محمد', '=1+1', '[31mRed'];
    const room = await site.room({});
    const page = await seat(site, room, shown[0]);
    for (const name of ['محمد', '=1+1', '\u001b[31mRed']) await site.player(room.code, name);
    // <bdi> keeps a right-to-left name from turning the text around it.
    const names = (within) => texts(within.locator('bdi'));

    await expect.poll(() => names(playerList(page))).toEqual(shown);
    await start(site, page);
    await expect.poll(() => names(rivalBoards(page))).toEqual(shown.slice(1));
    site.clock.skip(180_000);
    await expect.poll(() => names(page.getByRole('table'))).toEqual(shown);
    expect(await names(page.getByRole('region', { name: 'Places' }))).toEqual(shown);
  });

  test('a class of 30 behind one address all race', async ({ site }) => {
    const pupils = Array.from({ length: 29 }, (_, index) => `Pupil ${index}`);
    const { page, rivals } = await race(site, { rivals: pupils });
    await Promise.all(rivals.map((rival) => rival.guess(ANSWER)));
    await guess(page, ANSWER);
    await expect.poll(() => runningTable(page)).toHaveLength(11);
    expect((await runningTable(page)).at(-1)).toBe('30 Ann 0 1');
    await button(page, 'Show all 30 players').click();
    expect(await runningTable(page)).toHaveLength(30);
  });
});
