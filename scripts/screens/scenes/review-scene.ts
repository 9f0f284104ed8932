import { button, guessAll, heading, join, play, showDialog, skipCountdown, type Scene } from '../actions.ts';
import { AWKWARD_NAMES } from './race-scene.ts';

/** Bots, then what a finished round leads to: the replay and coach, a challenge, and one's own record. */
export const afterRound: Scene = async (site, show) => {
  const room = await site.room({ words: ['crane'], bots: ['easy', 'hard'] });
  const host = await site.page(`/r/${room.code}`, room);
  await join(host, 'Brisk Falcon');
  await button(host, 'Add bot').click();
  await heading(host, '4 players');
  await show('lobby-bots', host);
  const rival = await site.player(room.code, 'Maximiliana Featherstone');

  await button(host, 'Start race').click();
  await skipCountdown(site, host);
  await rival.until(({ room }) => room?.phase === 'racing');
  for (const [own, rivals] of [
    ['moist', 'audio'],
    ['baker', 'learn'],
    ['grace', 'nacre'],
  ] as const) {
    site.clock.skip(9137);
    await play(host, own);
    await rival.guess(rivals);
  }
  await show('race-bots', host);
  await rival.giveUp();
  await host.keyboard.type('crane\n');
  await button(host, 'Replay and coach').click();
  await host.getByRole('slider').fill('45');
  await show('replay', host);
  await host.getByText('before,').first().waitFor();
  await host.getByRole('progressbar').waitFor({ state: 'detached' });
  await button(host, 'See coach').click();
  await show('coach', host);
  await host.getByText('What the figures mean').click();
  await host.getByText('before,').first().scrollIntoViewIfNeeded();
  await show('coach-cards', host);
  await host.keyboard.press('Escape');

  await button(host, 'Menu').click();
  await showDialog(host, 'My record', 'record', show);

  const { match, challengeId } = rival.state.room ?? {};
  const replay = await site.page(`/m/${match?.replayId}`);
  await replay.getByRole('slider').waitFor();
  await show('replay-page', replay);

  const friend = await site.page(`/c/${challengeId}`);
  await friend.getByLabel('Your name').fill('Daring Heron');
  await show('challenge', friend);
  await button(friend, 'Start race').click();
  await skipCountdown(site, friend);
  site.clock.skip(20_000);
  await play(friend, 'slate');
  await show('race-challenge', friend);
  await friend.keyboard.type('crane\n');
  await button(friend, 'Race again').waitFor();
  await friend.getByRole('table').waitFor();
  await show('results-challenge', friend);
  await friend.goto(`/c/${challengeId}`);
  await heading(friend, 'You have raced this word');
  await show('challenge-raced', friend);
};

/** Ten rows of eight letters, of which the last is the answer. */
const MAX_PATH =
  'mountain birthday computer daughter absolute hospital sandwich question elegance elephant'.split(' ');

/** The same screens, and the big one, with the largest boards filled to the last row. */
export const largestAfterRound: Scene = async (site, show) => {
  const room = await site.room({ words: ['elephant'], maxGuesses: 10 });
  const host = await site.page(`/r/${room.code}`, room);
  await join(host, 'Brisk Falcon');
  await heading(host, '1 player');
  const rivals = [];
  for (const name of AWKWARD_NAMES.slice(0, 5)) rivals.push(await site.player(room.code, name));
  const screen = await site.page(`/w/${room.watchCode}`);
  await heading(screen, '6 players');

  await button(host, 'Start race').click();
  await skipCountdown(site, host);
  for (const [index, rival] of rivals.entries()) {
    site.clock.skip(9137);
    await guessAll(rival, MAX_PATH.slice(index * 2));
  }
  for (const word of MAX_PATH.slice(0, -1)) await play(host, word);
  await show('big-largest', screen);
  await host.keyboard.type('elephant\n');
  await button(host, 'Replay and coach').waitFor();
  await show('results-largest', host);
  await show('big-results-largest', screen);

  await button(host, 'Replay and coach').click();
  await host.getByRole('slider').press('End');
  await host.getByText('before,').first().waitFor();
  await host.getByRole('progressbar').waitFor({ state: 'detached' });
  await show('replay-largest', host);
  await button(host, 'See coach').click();
  await show('coach-largest', host);

  const friend = await site.page(`/c/${rivals[0]?.state.room?.challengeId}`);
  await button(friend, 'Start race').click();
  await skipCountdown(site, friend);
  site.clock.skip(30_000);
  await play(friend, 'mountain');
  await show('race-challenge-largest', friend);
};
