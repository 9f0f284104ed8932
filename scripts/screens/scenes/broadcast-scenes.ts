import type { RoomConnection } from '../../../client/connection/room-connection.ts';
import type { CreateRoomBody } from '../../../shared/protocol/schemas.ts';
import { button, guessAll, heading, join, skipCountdown, type Scene } from '../actions.ts';
import type { TestSite } from '../test-site.ts';

const ANSWER = 'crane';
const NAMES = ['Maximiliana Featherstone', 'Zoë', 'محمد'];

/** Each is some way short of the answer, but for the first. */
const PATHS = [
  ['slate', 'brace', ANSWER],
  ['house', 'paint', 'nacre', 'crank'],
  ['audio', 'learn'],
  ['moist', 'react'],
  ['ghost', 'lemon', 'drain'],
  ['plumb'],
  ['stone', 'prune', 'crone'],
  ['night', 'ocean'],
  ['pilot', 'share', 'grace', 'craze'],
  ['fight', 'bloom', 'rusty'],
  ['water', 'crate'],
];

async function seatField(site: TestSite, code: string, size: number): Promise<RoomConnection[]> {
  const field = [];
  for (let index = 0; index < size; index++)
    field.push(await site.player(code, (size > 2 && NAMES[index]) || ''));
  return field;
}

async function playPaths(site: TestSite, field: RoomConnection[]): Promise<void> {
  for (const [index, racer] of field.entries()) {
    site.clock.skip(Math.round(45_000 / field.length));
    await guessAll(racer, PATHS[(field.length === 2 ? index + 1 : index) % PATHS.length] ?? []);
  }
}

/** Two in three find the word, in the order given, and the rest give up. */
async function finish(site: TestSite, field: RoomConnection[], words: string[]): Promise<void> {
  for (const [index, racer] of field.entries()) {
    await racer.until(({ room }) => room?.phase !== 'countdown');
    site.clock.skip(Math.round(40_000 / field.length));
    if (index % 3 === 2) await racer.giveUp();
    else for (const word of words) await racer.guess(word);
  }
}

/** The host's big screen through a match: the lobby, a race, the table after two rounds, and the podium. */
export const broadcast =
  (name: string, size: number, settings: CreateRoomBody['settings']): Scene =>
  async (site, show) => {
    const room = await site.room({ words: [ANSWER, 'jumbo', 'whisk'], ...settings });
    const host = await site.player(room.code, 'Brisk Eagle', room.token);
    await host.send('sit-out', { sitsOut: true });
    const screen = await site.page(`/r/${room.code}?screen`, room);
    await join(screen, 'Brisk Eagle');
    const field = await seatField(site, room.code, size);
    await screen
      .getByRole('heading', { name: / players?$/ })
      .first()
      .waitFor();
    await show(`big-${name}-lobby`, screen);

    await host.start();
    await skipCountdown(site, screen);
    await playPaths(site, field);
    await show(`big-${name}-race`, screen);
    await finish(site, field, [ANSWER]);
    await heading(screen, / wins/);
    if (!host.state.room?.match?.isOver) {
      await host.start();
      await skipCountdown(site, screen);
      await finish(site, field.toReversed(), ['album', 'jumbo']);
      await heading(screen, / wins/);
      await show(`big-${name}-results`, screen);
      await host.send('end-match', { round: 2 });
    }
    await button(screen, 'Race again').waitFor();
    await show(`big-${name}-podium`, screen);
  };

export const casting: Scene = async (site, show) => {
  const room = await site.room({ words: [ANSWER], peek: true });
  const host = await site.player(room.code, 'Brisk Eagle', room.token);
  const field = [host, ...(await seatField(site, room.code, 11))];
  const cast = await host.startCasting();
  if (!cast.ok) throw new Error(cast.error.message);
  const caster = await site.page(`/cast/${cast.castCode}`);
  const overlay = await site.page(`/cast/${cast.castCode}?overlay`);
  await heading(caster, '12 players');
  await show('cast-lobby', caster);

  await host.start();
  await skipCountdown(site, caster);
  await playPaths(site, field);
  await caster
    .getByRole('img', { name: /answers? left/ })
    .first()
    .waitFor();
  await show('cast', caster);
  await show('overlay', overlay);
  await finish(site, field, [ANSWER]);
  await heading(overlay, / wins/);
  await show('overlay-results', overlay);

  await host.send('cast', { isOn: false });
  await heading(caster, /no longer works/);
  await show('cast-ended', caster);
};
