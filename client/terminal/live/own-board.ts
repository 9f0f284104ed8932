import { defaultKeyboard, type Language } from '../../../shared/languages/language.ts';
import { keyMarks } from '../../../shared/rules/key-marks.ts';
import type { Board, Typed } from '../../model/round/typing.ts';
import { accent, bold, dim, tile, tileRow } from './paint.ts';

const KEYBOARD_WIDTH = 33;

export const ownBoardWidth = (wordLength: number) => Math.max(KEYBOARD_WIDTH, wordLength * 4);

/** A player's rows above the keyboard, with a gap between rows when `height` has room for it. */
export function ownBoardLines(
  board: Omit<Board, 'round'>,
  { sent, draft }: Typed,
  height: number,
  language: Language,
): string[] {
  const { wordLength, maxGuesses, guesses, isOpen } = board;
  const width = ownBoardWidth(wordLength);
  const indent = ' '.repeat(Math.floor((width - wordLength * 4) / 2));
  const keyRows = defaultKeyboard(language);
  const hasGaps = height >= maxGuesses * 2 + keyRows.length;

  const rows = Array.from({ length: maxGuesses }, (_, row) => {
    const guess = guesses[row];
    if (guess) return indent + tileRow(guess);
    const isCurrent = isOpen && row === guesses.length + sent.length;
    const letters = (isCurrent ? draft : (sent[row - guesses.length] ?? '')).toUpperCase();
    const blank = isCurrent ? accent('_') : dim('·');
    const cells = Array.from(
      { length: wordLength },
      (_, place) => ` ${letters[place] ? bold(letters[place]) : blank} `,
    );
    return indent + cells.join(' ');
  });

  const known = keyMarks(guesses);
  const key = (letter: string) => {
    const mark = known.get(letter);
    if (mark === 'B') return dim(' · ');
    return mark ? tile(letter, mark) : ` ${letter.toUpperCase()} `;
  };
  const longestRow = Math.max(...keyRows.map((letters) => letters.length));
  const margin = Math.max(0, Math.floor((width - longestRow * 3) / 2));
  const keys = keyRows.map(
    (letters) =>
      ' '.repeat(margin + Math.floor((longestRow - letters.length) * 1.5)) + [...letters].map(key).join(''),
  );

  return [...(hasGaps ? rows.flatMap((row) => [row, '']) : [...rows, '']), ...keys];
}
