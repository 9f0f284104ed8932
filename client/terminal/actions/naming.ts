import { setTimeout } from 'node:timers/promises';
import { failure, type Ack } from '../../../shared/protocol/errors.ts';
import { isGeneratedName } from '../../../shared/languages/generated-names.ts';
import { cleanName, MAX_NAME_LENGTH, nameFits } from '../../../shared/protocol/names.ts';
import type { RoomConnection } from '../../connection/room-connection.ts';
import { offersOf } from '../../model/kinds.ts';
import { nameModeOf } from '../../model/name-modes.ts';
import { ownPlayer } from '../../model/round/own-board.ts';
import { splitName } from '../../text/room/players.ts';
import type { JoinedRoom } from '../room/joined-room.ts';

/** No `progress` follows when the name stays as it was: "Sam 2" asks for "Sam", which is taken. */
const PROGRESS_WAIT_MS = 1000;

export const PRIVATE_NAME_NOTICE = 'Names are private: only the host can read the one that you give.';

/** Changes the player's name and remembers it. Resolves when the room shows it. */
export async function rename({ connection, keptSeat }: JoinedRoom, typed: string): Promise<Ack> {
  const name = cleanName(typed);
  if (!nameFits(name)) return failure('name-too-long', { max: MAX_NAME_LENGTH });
  const before = ownPlayer(connection.state)?.name;
  const ack = await connection.send('rename', { name });
  if (!ack.ok) return ack;
  keptSeat?.rememberName(name);
  if (connection.state.room?.settings.privateNames) return ack;
  await Promise.race([
    connection.until((state) => name === before || ownPlayer(state)?.name !== before),
    setTimeout(PROGRESS_WAIT_MS, null, { ref: false }),
  ]);
  return ack;
}

/** A room replaces a rude name without a word. Asking for it again tells that from a generated name given earlier. */
export async function isNameRefused(connection: RoomConnection, name: string): Promise<boolean> {
  const [given] = splitName(ownPlayer(connection.state)?.name ?? '');
  if (name === '' || splitName(name)[0] === given || !isGeneratedName(given)) return false;
  const { room } = connection.state;
  if (!room || nameModeOf(room.settings) === 'generated' || !offersOf(room).renames) return false;
  const ack = await connection.send('rename', { name });
  return !ack.ok && ack.error.code === 'name-refused';
}
