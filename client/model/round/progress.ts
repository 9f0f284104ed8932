import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { hasSolved } from '../standings.ts';

/** The furthest that a racer gets without solving. */
export const MAX_UNSOLVED_PROGRESS = 0.9;

type Round = Pick<RoomView, 'wordLength' | 'maxGuesses' | 'settings'>;

/**
 * How far along the track a racer is, from 0 to 1. It never falls during a round, and is 1 only for a solver.
 * A letter found is one step, and its place is another. In a blind room it is the share of rows used.
 */
export function progressOf(player: PlayerView, { wordLength, maxGuesses, settings }: Round): number {
  if (hasSolved(player)) return 1;
  const { rows } = player;
  // Finding every letter and every place is solving, so the last step is the finish line itself.
  const share = settings.blind ? rows.length / maxGuesses : stepsShown(rows) / (2 * wordLength - 1);
  return Math.min(1, share) * MAX_UNSOLVED_PROGRESS;
}

/** A patch leaves the other players' rows as they were, and a room can have 500. */
const stepsByRows = new WeakMap<PlayerView['rows'], number>();

function stepsShown(rows: PlayerView['rows']): number {
  const steps = stepsByRows.get(rows) ?? countSteps(rows);
  stepsByRows.set(rows, steps);
  return steps;
}

function countSteps(rows: PlayerView['rows']): number {
  const placed = new Set<number>();
  let found = 0;
  for (const row of rows) {
    const marks = [...(row ?? '')];
    marks.forEach((mark, place) => mark === 'G' && placed.add(place));
    // Without the letters, nothing says whether two rows' yellows are the same ones.
    found = Math.max(found, marks.filter((mark) => mark !== 'B').length);
  }
  return placed.size + Math.max(found, placed.size);
}

/** Still racing, with a row that had all but one letter in place. */
export function isOneLetterAway({ status, rows }: PlayerView): boolean {
  return status === 'playing' && rows.some((marks) => marks !== null && /^G*[^G]G*$/.test(marks));
}
