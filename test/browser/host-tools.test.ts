import { expect } from 'vitest';
import { HOST_GRACE_MS } from '../../server/game/host/stand-in.ts';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import { waitForHistory } from '../../scripts/screens/actions.ts';
import { closeDialog, confirm, guessAs, lobby, openHostTools } from '../support/browser-host.ts';
import {
  button,
  dialog,
  guess,
  hasFocus,
  heading,
  playerList,
  race,
  runningTable,
  seat,
  skipCountdown,
  start,
  texts,
  watchedBoards,
  words,
} from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

async function tryToJoin(site, code) {
  const page = await site.page(`/r/${code}`);
  await button(page, 'Join').click();
  return page;
}

describeInChromium('the host’s tools', () => {
  test('a host who does not play watches, and ends the round with the tools still open', async ({ site }) => {
    const { host, guests } = await lobby(site, { guests: ['Bob', 'Cy'] });
    await openHostTools(host);
    await host.getByLabel('Run the room without playing').click();
    await closeDialog(host, 'Host tools');
    await button(host, 'Start race').click();
    await expect.poll(() => words(watchedBoards(host))).toEqual(['bob', 'cy']);
    site.clock.skip(COUNTDOWN_MS);
    await guessAs(guests[0], 'crane');

    const tools = await openHostTools(host);
    await confirm(host, 'End round');
    await expect.poll(() => runningTable(host)).toEqual(['1 Bob 1 2', '2 Cy 0 0']);
    expect(await tools.isVisible()).toBe(true);
  });

  test('closed over results that came up behind them, they leave the focus on the verdict', async ({
    site,
  }) => {
    const { page } = await race(site);
    await button(page, 'Menu').click();
    await openHostTools(page);
    await confirm(page, 'End round');
    await button(page, 'Race again').waitFor();
    await closeDialog(page, 'Host tools');
    expect(await hasFocus(page.getByRole('heading', { level: 1 }))).toBe(true);
  });

  test('a removed player stays out, and the offered lock keeps out their next window', async ({ site }) => {
    const { room, host } = await lobby(site);
    const pest = await seat(site, { code: room.code }, 'Pest');
    await openHostTools(host);
    await confirm(host, 'Remove Pest', 'Remove');
    await heading(pest, 'You were removed').waitFor();
    await pest.reload();
    await button(pest, 'Join').click();
    await heading(pest, 'You were removed').waitFor();

    await button(dialog(host, 'Lock the room?'), 'Lock room').click();
    await host.getByText('locked', { exact: true }).waitFor();
    await (await tryToJoin(site, room.code)).getByText(/locked/).waitFor();
    expect(await texts(playerList(host))).toEqual(['Ann you host', 'Bob']);
  });

  test('removing the winner crowns nobody, and is undone at once or after a reload', async ({ site }) => {
    const { room, host } = await lobby(site, { guests: [] });
    const bob = await seat(site, { code: room.code }, 'Bob');
    await start(site, host, bob);
    await guess(bob, 'crane');
    await guess(host, 'crane');
    await heading(host, 'Bob wins').waitFor();

    await openHostTools(host);
    await confirm(host, 'Remove Bob', 'Remove');
    await heading(host, 'The winner is no longer here').waitFor();
    await host.getByText('You came 2nd of 2, for 1 point.').waitFor();
    await button(host, 'Undo').click();
    await heading(host, 'Bob wins').waitFor();

    await confirm(host, 'Remove Bob', 'Remove');
    await button(host, 'Lock room').click();
    await host.getByText('locked', { exact: true }).waitFor();
    await waitForHistory(host);
    await host.reload();
    await openHostTools(host);
    await button(host, 'Undo removing Bob').click();
    await heading(host, 'Removed').waitFor({ state: 'detached' });

    await button(bob, 'Try again').click();
    await heading(bob, 'You win!').waitFor();
    expect(await runningTable(bob)).toEqual(['1 Bob 1 2', '2 Ann 0 1']);
  });

  test('a host who does not play is not counted, and can race after handing over', async ({ site }) => {
    const { host } = await lobby(site, { settings: { hardMode: 'hard' } });
    await openHostTools(host);
    await host.getByLabel('Run the room without playing').click();
    await confirm(host, 'Make Bob the host', 'Hand over');
    await heading(host, '1 player').waitFor();
    await button(host, 'Join the racers').click();
    await heading(host, '2 players').waitFor();
    await expect.poll(() => hasFocus(host.getByRole('heading', { level: 1 }))).toBe(true);

    await button(host, 'Menu').click();
    await host.getByText('How to play').click();
    await host.getByText(/Every guess must use the greens/).waitFor();
  });

  test('handing over moves the tools and the start button', async ({ site }) => {
    const { room, host: ann } = await lobby(site, { guests: [] });
    const bob = await seat(site, { code: room.code }, 'Bob');
    await openHostTools(ann);
    await confirm(ann, 'Make Bob the host', 'Hand over');
    await ann.getByText('Waiting for Bob to start').waitFor();
    expect(await ann.getByRole('dialog').or(button(ann, 'Host tools')).count()).toBe(0);
    expect(await hasFocus(ann.getByRole('heading', { level: 1 }))).toBe(true);

    await button(bob, 'Start race').waitFor();
    await openHostTools(bob);
    await confirm(bob, 'Make Ann the host', 'Hand over');
    await button(ann, 'Start race').waitFor();
    expect(await ann.getByRole('dialog').count()).toBe(0);
  });

  test('a stand-in can end a round, and gets no other tool', async ({ site }) => {
    const room = await site.room({});
    const host = await site.player(room.code, 'Ann', room.token);
    const bob = await seat(site, { code: room.code }, 'Bob');
    await host.start();
    await skipCountdown(site, bob);
    host.close();
    await bob.getByRole('img', { name: /^Ann.*away/ }).waitFor();
    site.clock.skip(HOST_GRACE_MS);

    await confirm(bob, 'End round');
    await heading(bob, 'Nobody got it').waitFor();
    expect(await button(bob, 'Host tools').count()).toBe(0);
  });

  test('a new code shuts the old one, while seats survive a reload and an old bookmark', async ({ site }) => {
    const { room, host } = await lobby(site, { guests: [] });
    const bob = await seat(site, { code: room.code }, 'Bob');
    await openHostTools(host);
    await confirm(host, 'Change code');
    for (const page of [host, bob]) await page.waitForURL((url) => !url.pathname.includes(room.code));
    const address = host.url();

    await waitForHistory(host);
    await host.reload();
    await expect.poll(() => texts(playerList(host))).toEqual(['Ann you host', 'Bob']);
    await bob.goto(`/r/${room.code}`);
    await bob.waitForURL(address);
    await expect.poll(() => texts(playerList(bob))).toEqual(['Ann host', 'Bob you']);

    const stranger = await tryToJoin(site, room.code);
    await heading(stranger, /Cannot get in|Room not found/).waitFor();
    await stranger.goto(`/w/${room.watchCode}`);
    await heading(stranger, '2 players').waitFor();
  });
});
