import type { OutBecause, PlayerView } from '../../shared/protocol/views.ts';
import { numberText, ordinal, plural } from './numbers.ts';
import { describeProgress } from './room/players.ts';

export function answersLeftText(left: number): string {
  return plural(left, `${numberText(left)} answer left`, `${numberText(left)} answers left`);
}

/** A board in words, with as much as this viewer may see of it. */
export function describeBoard(
  player: PlayerView,
  maxGuesses: number,
  words: readonly (string | undefined)[] = [],
  left: number | null = null,
): string {
  return [
    describeProgress(player, maxGuesses),
    words.filter(Boolean).join(', ').toUpperCase(),
    left === null ? '' : answersLeftText(left),
  ]
    .filter(Boolean)
    .join('. ');
}

export function climbText(passed: number, place: number): string {
  return `Passed ${passed}, now ${ordinal(place)}`;
}

export const OUT_REASONS: Record<OutBecause, string> = {
  missed: 'Missed the word',
  slowest: 'Placed too low',
  left: 'Left the match',
};
