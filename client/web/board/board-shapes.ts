// A board of colours is one path for each kind of mark, not an element for each tile: a room can hold hundreds.

/** From one tile to the next. A tile is one unit less. */
export const STEP = 10;

const SQUARE = 'm2 0h5a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2h-5a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2z';
const circle = (r: number) => `m${4.5 - r} 4.5a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** `?` is a tile whose colour is hidden, and `-` one that has not been played. */
export const SHAPES = { G: SQUARE, Y: circle(4.2), B: circle(1.5), '?': SQUARE, '-': SQUARE };

/** Every row of a board, in the keys of {@link SHAPES}. */
export function gridOf(rows: readonly (string | null)[], wordLength: number, maxGuesses: number): string[] {
  return Array.from(
    { length: maxGuesses },
    (_, row) => rows[row] ?? (row < rows.length ? '?' : '-').repeat(wordLength),
  );
}
