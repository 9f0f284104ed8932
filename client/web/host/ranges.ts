import { RANGES } from '../../../shared/protocol/settings.ts';

/** Every value that a setting with this range can have. */
export const numbersIn = ([min, max]: readonly [number, number]) =>
  Array.from({ length: max - min + 1 }, (_, step) => min + step);

/** A round for each word, as far as a match goes. */
export const roundsFor = (words: number) => Math.min(words, RANGES.rounds[1]);
