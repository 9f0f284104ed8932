import { failure, type Ack } from '../../../shared/protocol/errors.ts';
import { hidesNames, type Settings } from '../../../shared/protocol/settings.ts';
import { planPrivateRoom } from '../../game/kinds/private.ts';
import type { Created, Rooms } from '../../rooms/rooms.ts';
import { personWith } from '../trials.ts';
import { memberOf, type League } from './league.ts';

/** The same room as last time, unless it has expired, or its host has locked it or changed its code. */
export async function openLiveRoom(
  league: League,
  token: string,
  rooms: Rooms,
  allow: () => Promise<Ack>,
): Promise<Ack<Created>> {
  const person = personWith(token);
  if (person !== league.owner && !memberOf(league, person)) return failure('not-member');
  if (league.liveRoom) {
    const { roomId, code } = league.liveRoom;
    const last = await rooms.watch(roomId);
    if (!last.ok && last.error.code === 'unavailable') return last;
    const room = last.ok ? last.runner.room : null;
    if (room?.code === code && !room.isLocked) return { ok: true, roomId, code, watchCode: room.watchCode };
  }
  const allowed = await allow();
  return allowed.ok ? rooms.create(token, planPrivateRoom(liveRoomSettings(league, person))) : allowed;
}

/** The owner's words are for the days to come. Whoever opens the room hosts it, and only the owner may read typed names. */
function liveRoomSettings({ settings, owner }: League, host: string): Settings {
  const names = host === owner ? {} : { generatedNames: hidesNames(settings), privateNames: false };
  return { ...settings, ...names, words: [] };
}
