import { STEP } from '../board-shapes.ts';
import { MAX_NAMELESS_HEIGHT } from '../fit-cards.ts';

interface Card {
  width: number;
  height: number;
  wordLength: number;
  maxGuesses: number;
  rem: number;
}

/** In pixels from a card's top left corner. */
export interface CardLayout extends Card {
  /** The border and the padding. */
  inset: number;
  radius: number;
  fontSize: number;
  hasName: boolean;
  face: { x: number; y: number; size: number };
  board: { x: number; y: number; step: number };
}

/** Where `PlayerCard`'s style puts the parts of a small card. */
export function layOutCard(card: Card): CardLayout {
  const { width, height, wordLength, maxGuesses, rem } = card;
  const inset = 3;
  const fontSize = 0.6875 * rem;
  const hasName = height > MAX_NAMELESS_HEIGHT * rem;
  const top = inset + 1 + (hasName ? 1.15 * fontSize : 0);
  const size = Math.max(0.875 * rem, Math.min(0.27 * width, 1.5 * rem));

  const left = inset + size + 1;
  const [across, down] = [width - inset - left, height - inset - 1 - top];
  const [columns, rows] = [wordLength - 1 / STEP, maxGuesses - 1 / STEP];
  const step = Math.min(across / columns, down / rows);
  return {
    ...card,
    inset,
    radius: 8,
    fontSize,
    hasName,
    face: { x: inset, y: top, size },
    board: { x: left + (across - step * columns) / 2, y: top + (down - step * rows) / 2, step },
  };
}
