import { button, guessAll, heading, join, play, skipCountdown, type Scene } from '../actions.ts';
import { AWKWARD_NAMES } from './race-scene.ts';

/** A match between teams, from a player's seat: a close rival, the last seconds, and the teams' podium. */
export const teamMatch: Scene = async (site, show) => {
  const room = await site.room({ words: ['crane', 'jumbo'], rounds: 2, teams: 3 });
  const host = await site.page(`/r/${room.code}`, room);
  await join(host, 'Brisk Falcon');
  await heading(host, '1 player');
  const rivals = [];
  for (const name of AWKWARD_NAMES) rivals.push(await site.player(room.code, name));
  await button(host, 'Start race').click();
  await skipCountdown(site, host);
  for (const rival of rivals) await guessAll(rival, ['crane']);
  await play(host, 'crane');
  await button(host, 'Next round').click();
  await skipCountdown(site, host);

  for (const [index, rival] of rivals.entries()) await guessAll(rival, [index === 1 ? 'gumbo' : 'jumbo']);
  await host.getByRole('main').getByText('is one letter away!').waitFor();
  await show('rival-close', host);
  site.clock.skip(170_000);
  await host.reload();
  await host.getByRole('main').getByText('seconds left').waitFor();
  await show('last-seconds', host);
  site.clock.skip(10_000);
  await host.getByRole('list', { name: 'Podium' }).waitFor();
  await show('team-podium', host);
};
