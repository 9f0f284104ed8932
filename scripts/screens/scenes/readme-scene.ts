import { button, guessAll, heading, join, play, skipCountdown, type Scene } from '../actions.ts';

const ANSWER = 'crane';

const RIVALS: Record<string, string[]> = {
  'Swift Otter': ['slate', 'brace', ANSWER],
  'Lucky Panda': ['audio', 'learn'],
  'Clever Fox': ['house', 'paint', 'nacre', 'crank'],
  'Jolly Penguin': ['moist', 'prune'],
  'Zippy Koala': ['fight', 'bloom', 'rusty'],
};

/** A race of six, on a player's phone and on the big screen, and its podium. */
export const readmeRace: Scene = async (site, show) => {
  const room = await site.room({ words: [ANSWER] });
  const host = await site.page(`/r/${room.code}`, room);
  await join(host, 'Brisk Owl');
  await heading(host, '1 player');
  const rivals = [];
  for (const [name, words] of Object.entries(RIVALS))
    rivals.push({ rival: await site.player(room.code, name), words });
  await button(host, 'Start race').click();
  await skipCountdown(site, host);

  site.clock.skip(41_300);
  for (const { rival, words } of rivals) await guessAll(rival, words);
  // A page learns that the clock has skipped only when it connects.
  await host.reload();
  await host.getByRole('list', { name: 'Your guesses' }).waitFor();
  await play(host, 'stare');
  await play(host, 'ocean');
  await host.keyboard.type('cra');
  await show('race', host);
  const screen = await host.context().newPage();
  await screen.goto(`/r/${room.code}?screen`);
  await heading(screen, /Solved/);
  await show('big-screen', screen);

  site.clock.skip(6400);
  await host.keyboard.type('ne\n');
  await heading(host, /You came/);
  for (const { rival } of rivals.slice(1)) {
    site.clock.skip(5700);
    await rival.guess(ANSWER);
  }
  await button(host, 'Race again').waitFor();
  await show('results', host);
};
