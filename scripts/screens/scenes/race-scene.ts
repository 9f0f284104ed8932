import { button, heading, join, play, showDialog, skipCountdown, type Scene } from '../actions.ts';

export const AWKWARD_NAMES = [
  'Swift Otter',
  'Maximiliana Featherstone',
  'محمد',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  '<b>Zoë</b>',
  'Sam',
  'Sam',
  'Plucky Wombat',
];
const ANSWER = 'crane';
export const PATHS = [
  ['slate', 'brace', ANSWER],
  ['audio', 'learn'],
  ['house', 'paint', 'nacre', 'crank'],
  ['moist', 'plumb', 'fudge', 'whelk', 'never', 'crone'],
  ['react'],
  ['ghost', 'lemon', 'drain', ANSWER],
];

export const race =
  (size: number, names = AWKWARD_NAMES): Scene =>
  async (site, show) => {
    const room = await site.room({ words: [ANSWER] });
    const host = await site.page(`/r/${room.code}`, room);
    await join(host, 'Brisk Falcon');
    await heading(host, '1 player');
    if (size === 2) await show('lobby-1', host);

    const rivals = [];
    for (let index = 0; index < size - 1; index++)
      rivals.push(await site.player(room.code, names[index % names.length] ?? ''));
    const spectator = await site.page(`/w/${room.watchCode}`);
    await host.getByText('1 watching').waitFor();
    await show(`lobby-${size}`, host);
    if (size === 6) await show('lobby-watching', spectator);

    await button(host, 'Start race').click();
    await host.getByRole('timer').waitFor();
    await show(`countdown-${size}`, host);
    await skipCountdown(site, host);

    for (const [index, rival] of rivals.entries()) {
      await rival.until(({ room }) => room?.phase === 'racing');
      site.clock.skip(Math.round(60_000 / size) + 137);
      for (const word of PATHS[(size === 2 ? 2 : index) % PATHS.length] ?? []) await rival.guess(word);
    }
    if (size > 2) rivals[1]?.close();
    await play(host, 'stare');
    await play(host, 'ocean');
    await host.keyboard.type('cra');
    await show(`race-${size}`, host);
    await show(`watching-${size}`, spectator);

    if (size === 6) {
      await showDialog(host, 'Give up', 'give-up', show);
      const late = await site.page(`/r/${room.code}`);
      await join(late, 'Daring Heron');
      await heading(late, /Watching/);
      await show('watching-late', late);
    }

    await host.keyboard.type('ne\n');
    await heading(host, /You (came|got)/);
    await show(`finished-${size}`, host);
    site.clock.skip(180_000);
    await button(host, 'Race again').waitFor();
    await show(`results-${size}`, host);
    if (size === 6) {
      await show('results-watching', spectator);
      await showDialog(host, 'Invite friends', 'invite', show);
    }
  };
