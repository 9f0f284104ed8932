import { button, guessAll, heading, join, play, showDialog, skipCountdown, type Scene } from '../actions.ts';
import { AWKWARD_NAMES } from './race-scene.ts';

/** A host sets up teams, peek and a caster, and races as a streamer. */
export const teamsAndLetters: Scene = async (site, show) => {
  const room = await site.room({ words: ['crane'], teams: 3, peek: true });
  const host = await site.page(`/r/${room.code}`, room);
  await join(host, 'Brisk Falcon');
  await heading(host, '1 player');
  const rivals = [];
  for (const name of [...AWKWARD_NAMES.slice(0, 2), '', '', ''])
    rivals.push(await site.player(room.code, name));

  await button(host, 'Host tools').click();
  await host.getByRole('switch', { name: 'Caster’s link' }).click();
  await button(host, 'Start casting').waitFor();
  await show('cast-warning', host);
  await button(host, 'Start casting').click();
  await button(host, 'Copy caster’s link').waitFor();
  await show('cast-link', host);
  await host.keyboard.press('Escape');
  await button(host, 'Shuffle teams').waitFor();
  await show('lobby-teams', host);
  await showDialog(host, 'Room settings', 'settings-teams', show);

  await button(host, 'Start race').click();
  await skipCountdown(site, host);
  for (const [index, rival] of rivals.entries())
    await guessAll(rival, ['slate', 'brace', 'grace'].slice(0, 1 + (index % 3)));
  await show('race-cast', host);
  await play(host, 'crane');
  await host.getByRole('region', { name: 'Rivals' }).getByText('S', { exact: true }).first().waitFor();
  await show('peek', host);

  await button(host, 'Menu').click();
  await host.getByLabel('Streamer mode').check();
  await button(host, 'Play on my phone').scrollIntoViewIfNeeded();
  await show('menu-streamer', host);
  await showDialog(host, 'Play on my phone', 'seat-link-streamer', show);

  site.clock.skip(180_000);
  await button(host, 'Shuffle teams').scrollIntoViewIfNeeded();
  await show('results-next-teams', host);
};
