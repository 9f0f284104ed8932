import { problem, type Problem } from '../../../shared/protocol/errors.ts';

/** The server accepts a word twice, and takes a row for it. Nobody means that, so the clients refuse it. `word` is folded. */
export function alreadyTried(word: string, earlier: readonly { word: string }[]): Problem | null {
  return earlier.some((guess) => guess.word === word) ? problem('already-tried') : null;
}
