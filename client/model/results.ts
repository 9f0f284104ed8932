import type { PlayerView, RoomView } from '../../shared/protocol/views.ts';
import { isLongMatch } from './standings.ts';

/** Whether the results are those of a whole match of several rounds. */
export function isFinal(room: RoomView): boolean {
  return isLongMatch(room) && room.match?.isOver === true;
}

/** Those who are here to race, and were not in the round that has ended. */
export function newcomersOf({ players }: RoomView): PlayerView[] {
  return players.filter(
    ({ status, presence, sitsOut }) => status === 'waiting' && presence === 'here' && !sitsOut,
  );
}
