import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { hasSolved } from '../standings.ts';
import { stepsShown } from './steps.ts';

/** The furthest that a racer gets without solving. */
export const MAX_UNSOLVED_PROGRESS = 0.9;

type Round = Pick<RoomView, 'wordLength' | 'maxGuesses' | 'settings'>;

/**
 * How far along the track a racer is, from 0 to 1. It never falls during a round, and is 1 only for a solver.
 * In a blind room it is the share of rows used.
 */
export function progressOf(player: PlayerView, { wordLength, maxGuesses, settings }: Round): number {
  if (hasSolved(player)) return 1;
  const { rows } = player;
  // Finding every letter and every place is solving, so the last step is the finish line itself.
  const share = settings.blind ? rows.length / maxGuesses : stepsShown(rows) / (2 * wordLength - 1);
  return Math.min(1, share) * MAX_UNSOLVED_PROGRESS;
}

/** Still racing, with a row that had all but one letter in place. */
export function isOneLetterAway({ status, rows }: PlayerView): boolean {
  return status === 'playing' && rows.some((marks) => marks !== null && /^G*[^G]G*$/.test(marks));
}
