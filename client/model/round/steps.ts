import type { PlayerView } from '../../../shared/protocol/views.ts';

/** A patch leaves the other players' rows as they were, and a room can have 500. */
const stepsByRows = new WeakMap<PlayerView['rows'], number>();

/** How near the word these rows are. A letter found is one step, and its place is another. */
export function stepsShown(rows: PlayerView['rows']): number {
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
