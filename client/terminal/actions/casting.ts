import { castPath } from '../../../shared/protocol/codes.ts';
import type { Ack } from '../../../shared/protocol/errors.ts';
import { printable } from '../printable.ts';
import type { JoinedRoom } from '../room/joined-room.ts';

export const CAST_WARNING = 'This link gives away the word. Send it only to someone who is not racing.';

/** Turns casting on, unless it is on already, and tells the caster's link. */
export async function startCasting(
  { connection, baseUrl }: JoinedRoom,
  tell: (link: string) => void,
): Promise<Ack> {
  const ack = await connection.startCasting();
  if (ack.ok) tell(printable((connection.state.seat?.shareOrigin ?? baseUrl) + castPath(ack.castCode)));
  return ack;
}

export function stopCasting({ connection }: JoinedRoom): Promise<Ack> {
  return connection.send('cast', { isOn: false });
}
