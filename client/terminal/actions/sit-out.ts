import type { Ack } from '../../../shared/protocol/errors.ts';
import type { RoomConnection } from '../../connection/room-connection.ts';
import { ownPlayer } from '../../model/round/own-board.ts';

/** Resolves when the room shows the change, which is after its ack. */
export async function sitOut(connection: RoomConnection, sitsOut: boolean): Promise<Ack> {
  const ack = await connection.send('sit-out', { sitsOut });
  if (ack.ok) await connection.until((state) => ownPlayer(state)?.sitsOut === sitsOut);
  return ack;
}
