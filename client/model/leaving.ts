import type { PlayerView, RoomView } from '../../shared/protocol/views.ts';
import { isBetweenRounds, isEliminationInPlay } from './standings.ts';

/** Whether the server keeps this seat after its player leaves, for the sake of its line in the table. */
function keepsSeat({ totals, match }: PlayerView): boolean {
  return totals.rounds > 0 || match !== null;
}

/** Whether a lock would let a leaver back in. Holds before leaving and after it, when they may be gone from the view. */
export function passesLock(room: RoomView, playerId: string): boolean {
  const player = room.players.find(({ id }) => id === playerId);
  return playerId === room.hostId || (player !== undefined && keepsSeat(player));
}

export function canReturn(room: RoomView, playerId: string): boolean {
  return !room.isLocked || passesLock(room, playerId);
}

/** Whether the player is still in a match that players drop out of. */
export function isContender(room: RoomView, { match, status }: PlayerView): boolean {
  return isEliminationInPlay(room) && match !== null && status !== 'out';
}

/** Whether a match that players drop out of would have at most one contender without this one. */
export function decidesMatch(room: RoomView, player: PlayerView): boolean {
  const contends = (one: PlayerView) => isContender(room, one) && one.presence !== 'left' && !one.sitsOut;
  return contends(player) && room.players.filter(contends).length <= 2;
}

/** A solve in the round in play counts, though the table shows it only when the round ends. */
export function hasPoints(room: RoomView, { totals, status }: PlayerView): boolean {
  return totals.points > 0 || (status === 'solved' && !isBetweenRounds(room));
}

export function asksBeforeLeaving(room: RoomView, player: PlayerView): boolean {
  return !isBetweenRounds(room) || room.isLocked || isContender(room, player);
}
