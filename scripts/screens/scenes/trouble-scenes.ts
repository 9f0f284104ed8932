import type { Route } from 'playwright-core';
import { MAX_SEATS } from '../../../server/game/seats/capacity.ts';
import { button, heading, join, play, showDialog, skipCountdown, type Scene } from '../actions.ts';

export const entrance: Scene = async (site, show) => {
  const page = await site.page('/');
  await show('home', page);
  await showDialog(page, 'Menu', 'menu', show);
  await showDialog(page, 'Race a bot', 'bot-level', show);
  await page.getByLabel('Have a room code?').fill('BCDFGH');
  await button(page, 'Go to room').click();
  await page.getByRole('alert').waitFor();
  await show('error-wrong-code', page);

  await button(page, 'Create room').click();
  await page.getByLabel('Your name').waitFor();
  await show('join', page);
  await join(page, 'A name that goes on for far too long');
  await show('error-long-name', page);
  await join(page, 'Brisk Falcon');
  await button(page, 'Leave').click();
  await heading(page, 'You left the room');
  await show('left', page);

  await show('error-no-room', await site.page('/r/BCDFGH'));
  await show('error-no-page', await site.page('/nowhere'));
};

export const fullRoom: Scene = async (site, show) => {
  const full = await site.room({});
  // The clock stands still, so a player who disconnects keeps the seat.
  for (let seats = 1; seats < MAX_SEATS; seats++) (await site.player(full.code, '')).close();
  const turnedAway = await site.page(`/r/${full.code}`);
  await join(turnedAway, 'Daring Heron');
  await heading(turnedAway, 'Cannot get in');
  await show('error-full', turnedAway);
};

export const outage: Scene = async (site, show) => {
  const room = await site.room({ words: ['elephant'] });
  const page = await site.page(`/r/${room.code}`, room);
  await join(page, 'Brisk Falcon');
  await button(page, 'Menu').click();
  await page.getByLabel('High contrast').check();
  await page.keyboard.press('Escape');
  await site.player(room.code, 'Swift Otter');
  await button(page, 'Start race').click();
  await skipCountdown(site, page);
  await play(page, 'elegance');
  await show('race-high-contrast', page);

  await page.keyboard.type('abcdefgh\n');
  await page.getByRole('main').getByText('Not in the word list').waitFor();
  await show('error-not-a-word', page);
  await page.keyboard.press('Backspace');

  const home = await site.page('/');
  const guest = await site.page(`/r/${room.code}`);
  const slow = await site.page('/');
  await button(slow, 'Menu').click();
  const held: Route[] = [];
  await slow.route('**/assets/*', (route) => held.push(route));
  await button(slow, 'My record').click();
  await heading(slow, 'Loading…');
  await show('loading', slow);

  await site.stopServer();
  for (const route of held) await route.continue();
  await heading(slow, 'That did not load');
  await show('error-not-loaded', slow);
  await page.getByText('Reconnecting…').waitFor();
  await show('error-reconnecting', page);
  await button(home, 'Create room').click();
  await home.getByRole('alert').waitFor();
  await show('error-cannot-create', home);
  await join(guest, 'Daring Heron');
  await heading(guest, 'Waiting for the server');
  await show('error-no-server', guest);
};

export const password: Scene = async (site, show) => {
  await site.stopServer();
  await site.open({ createPassword: 'open sesame' });
  const page = await site.page('/');
  await button(page, 'Create room').click();
  await page.getByLabel('Password', { exact: true }).fill('open barley');
  await button(page, 'Continue').click();
  await page.getByRole('alert').waitFor();
  await show('password', page);
};
