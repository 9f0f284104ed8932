import type { RoomView } from '../../../shared/protocol/views.ts';

export const COUNTDOWN_SECONDS = 3;
/** The boards stay up this long after a round ends, so that the last row is seen and typing can stop. */
export const RESULTS_DELAY_MS = 1200;
const URGENT_SECONDS = 15;

/** It stays at 1 until the server says that the race is on. */
export function countdownSeconds({ startsAt, pausedAt }: RoomView, now: number | null): number {
  if (startsAt === null || now === null) return COUNTDOWN_SECONDS;
  return Math.min(COUNTDOWN_SECONDS, Math.max(1, Math.ceil((startsAt - (pausedAt ?? now)) / 1000)));
}

/** In a public lobby, until the first letter can be typed, so that the lights carry on from this count. */
export function secondsToPublicStart({ lobbyEndsAt }: RoomView, now: number | null): number | null {
  if (lobbyEndsAt === null || now === null) return null;
  return Math.max(0, Math.ceil((lobbyEndsAt - now) / 1000)) + COUNTDOWN_SECONDS;
}

/** The seconds left in a round, or those gone by when it has no limit. */
export function secondsToShow({ startsAt, endsAt, pausedAt }: RoomView, now: number): number {
  const from = startsAt ?? now;
  const at = Math.max(pausedAt ?? now, from);
  return endsAt === null ? Math.floor((at - from) / 1000) : Math.max(0, Math.ceil((endsAt - at) / 1000));
}

export function isTimeShort({ phase, endsAt, isLastCall }: RoomView, seconds: number): boolean {
  return phase === 'racing' && endsAt !== null && (seconds <= URGENT_SECONDS || isLastCall);
}
