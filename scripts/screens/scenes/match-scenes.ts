import type { RoomConnection } from '../../../client/connection/room-connection.ts';
import {
  button,
  guessAll,
  heading,
  join,
  play,
  showDialog,
  showSetting,
  skipCountdown,
  type Scene,
} from '../actions.ts';
import { AWKWARD_NAMES, PATHS } from './race-scene.ts';
import type { TestSite } from '../test-site.ts';

async function seatRivals(
  site: TestSite,
  code: string,
  count: number,
  names: string[],
): Promise<RoomConnection[]> {
  const rivals = [];
  for (let index = 0; index < count; index++)
    rivals.push(await site.player(code, names[index % names.length] ?? ''));
  return rivals;
}

export const hosting: Scene = async (site, show) => {
  const room = await site.room({});
  const host = await site.page(`/r/${room.code}`, room);
  await join(host, 'Brisk Falcon');
  await seatRivals(site, room.code, 3, AWKWARD_NAMES);
  const guest = await site.page(`/r/${room.code}`);
  await join(guest, 'Daring Heron');

  await button(host, 'Room settings').click();
  await host.getByRole('button', { name: 'Party' }).click();
  await guest.getByText('5 rounds').waitFor();
  await show('settings', host);
  for (const label of ['Rounds', 'Time limit', 'Letters', 'Names']) await showSetting(host, label);
  await show('settings-open', host);
  await button(host, 'Use your own words').click();
  await host
    .getByLabel('Paste words')
    .fill('Week 3 spellings\n1. Café\n2. planet\n3. ox\n4. island\n5. planet\n6. elephant');
  await show('own-words', host);
  await button(host, 'Use these words').click();
  await button(host, 'Done').click();
  await guest.getByText('4 words from the host').waitFor();
  await show('lobby-guest', guest);

  await button(guest, 'Menu').click();
  await show('menu-in-room', guest);
  await showDialog(guest, 'Play on another device', 'seat-link', show);
  await guest.evaluate("Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })");
  await button(guest, 'Menu').click();
  await showDialog(guest, 'Play on another device', 'seat-link-safari', show);
  await guest.goto(`${guest.url()}#seat=${room.token}/me=${'A'.repeat(24)}`);
  await heading(guest, 'Is this your private link?');
  await show('switch-seats', guest);
  await button(guest, 'Keep my seat').click();

  await button(host, 'Host tools').click();
  await heading(host, 'Host tools');
  await show('host-tools', host);
  await button(host, 'Remove Daring Heron').click();
  await button(host, 'Remove').click();
  await heading(host, 'Lock the room?');
  await show('offer-lock', host);
  await button(host, 'Lock room').click();
  await heading(guest, 'You were removed');
  await show('error-removed', guest);
  await host.keyboard.press('Escape');

  await button(host, 'Menu').click();
  await host.getByLabel('Streamer mode').check();
  await host.keyboard.press('Escape');
  await show('lobby-streamer', host);
  await button(host, 'Start race').click();
  await skipCountdown(site, host);
  await play(host, 'face');
  await host.keyboard.type('ca');
  await show('race-streamer', host);
};

/** The largest board there is, in a blind knockout. */
export const match: Scene = async (site, show) => {
  const room = await site.room({
    words: ['elephant', 'mountain'],
    format: 'knockout',
    maxGuesses: 10,
    blind: true,
    hardMode: 'hard',
    lastCallSeconds: 30,
  });
  const host = await site.page(`/r/${room.code}`, room);
  await join(host, 'Brisk Falcon');
  await heading(host, '1 player');
  const rivals = await seatRivals(site, room.code, 5, AWKWARD_NAMES);
  const loser = await site.page(`/r/${room.code}`);
  await join(loser, 'Daring Heron');
  await heading(host, '7 players');
  await button(host, 'Start race').click();
  await host.getByRole('timer').waitFor();
  await show('countdown-match', host);
  await skipCountdown(site, host);

  for (const [index, rival] of rivals.entries()) {
    site.clock.skip(4321);
    await guessAll(rival, index % 2 === 0 ? ['absolute', 'elephant'] : ['elegance']);
  }
  await play(host, 'elegance');
  await host.keyboard.type('mountain\n');
  await host.getByRole('main').getByText('must be').waitFor();
  await show('race-largest', host);
  for (let letter = 0; letter < 8; letter++) await host.keyboard.press('Backspace');
  await host.keyboard.type('elephant\n');
  await heading(host, /You came/);
  await show('finished-largest', host);

  site.clock.skip(30_000);
  await button(host, 'Hold').click();
  await button(host, 'Resume').waitFor();
  await show('between-rounds', host);
  await show('told-out', loser);
  await button(host, 'Next round').click();
  await skipCountdown(site, host);
  await heading(loser, /Watching/);
  await show('knocked-out', loser);

  await play(host, 'mountain');
  site.clock.skip(30_000);
  await heading(host, 'You win the match!');
  await show('podium', host);
};

export const bigScreen: Scene = async (site, show) => {
  const room = await site.room({ words: ['crane'], ranking: 'guesses' });
  const host = await site.player(room.code, 'Brisk Falcon', room.token);
  await host.send('sit-out', { sitsOut: true });
  const screen = await site.page(`/r/${room.code}?screen`, room);
  await join(screen, 'Brisk Falcon');
  const rivals = await seatRivals(site, room.code, 200, ['']);
  await heading(screen, '200 players');
  await show('big-lobby', screen);

  await host.start();
  await skipCountdown(site, screen);
  for (const [index, rival] of rivals.entries()) {
    site.clock.skip(311);
    await guessAll(rival, PATHS[index % 13] ?? PATHS[index % 5]?.slice(0, 2) ?? []);
  }
  await show('big-200', screen);
  site.clock.skip(180_000);
  await button(screen, 'Race again').waitFor();
  await show('big-results', screen);
};
