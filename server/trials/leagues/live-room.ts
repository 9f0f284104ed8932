import { failure, type Ack } from '../../../shared/protocol/errors.ts';
import { hidesNames, type Settings } from '../../../shared/protocol/settings.ts';
import { planPrivateRoom } from '../../game/kinds/private.ts';
import type { Created, Rooms } from '../../rooms/rooms.ts';
import { personOf } from '../trial.ts';
import { personWith } from '../trials.ts';
import { memberOf, type League } from './league.ts';

export interface LiveRoom extends Created {
  /** It has private names, and the owner is its host. No other host may be given a member's real name. */
  asksRealName: boolean;
}

/**
 * The same room as last time, unless it has expired, or its host has locked it or changed its code. Under private names
 * the owner never joins a pupil's room, which would leave the pupil in charge of the class.
 */
export async function openLiveRoom(
  league: League,
  token: string,
  rooms: Rooms,
  allow: () => Promise<Ack>,
): Promise<Ack<LiveRoom>> {
  const person = personWith(token);
  if (person !== league.owner && !memberOf(league, person)) return failure('not-member');
  const mustHost = person === league.owner && league.settings.privateNames;
  if (league.liveRoom) {
    const { roomId, code } = league.liveRoom;
    const last = await rooms.watch(roomId);
    if (!last.ok && last.error.code === 'unavailable') return last;
    const room = last.ok ? last.runner.room : null;
    const isOwners = room !== null && personOf(room.host.tokenHash) === league.owner;
    if (room?.code === code && !room.isLocked && (isOwners || !mustHost)) {
      const asksRealName = isOwners && room.settings.privateNames;
      return { ok: true, roomId, code, watchCode: room.watchCode, asksRealName };
    }
  }
  const allowed = await allow();
  if (!allowed.ok) return allowed;
  const created = await rooms.create(token, planPrivateRoom(liveRoomSettings(league, person)));
  return created.ok ? { ...created, asksRealName: mustHost } : created;
}

/** The owner's words are for the days to come. Whoever opens the room hosts it, and only the owner may read typed names. */
function liveRoomSettings({ settings, owner }: League, host: string): Settings {
  const names = host === owner ? {} : { generatedNames: hidesNames(settings), privateNames: false };
  return { ...settings, ...names, words: [] };
}
