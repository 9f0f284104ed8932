import { reasonOf, type Ack } from '../../../shared/protocol/errors.ts';
import type { RoomView } from '../../../shared/protocol/views.ts';
import { offersOf } from '../kinds.ts';
import { canStart, isBetweenRounds } from '../standings.ts';

export function canPause(room: RoomView, playerId: string | undefined): boolean {
  return playerId === room.hostId && !room.isPaused && !isBetweenRounds(room) && !offersOf(room).isAttempt;
}

/** A stand-in may too, or a host who has gone would leave the room stopped. */
export function canResume(room: RoomView, playerId: string | undefined): boolean {
  return room.isPaused && canStart(room, playerId);
}

export function isRefusedForPause(ack: Ack): boolean {
  return !ack.ok && reasonOf(ack.error) === 'round-paused';
}
