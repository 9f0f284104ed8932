import { eachMark, type Mark, type ScoredGuess } from '../../../shared/rules/score.ts';

export const MARK_NAMES: Record<Mark, string> = { G: 'right place', Y: 'elsewhere', B: 'absent' };

/** CATCH: C absent, A right place, … */
export function describeGuess({ word, marks }: ScoredGuess): string {
  const letters = word.toUpperCase();
  const each = eachMark(marks).map((mark, place) => `${letters.charAt(place)} ${MARK_NAMES[mark]}`);
  return `${letters}: ${each.join(', ')}`;
}
