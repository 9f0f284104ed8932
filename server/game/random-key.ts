import { CODE_ALPHABET } from '../../shared/protocol/codes.ts';
import type { Random } from '../../shared/random/draw.ts';

const KEY_LENGTH = 10;

/** The secret part of a link, or of an id. */
export function randomKey(random: Random): string {
  return Array.from({ length: KEY_LENGTH }, () => CODE_ALPHABET.charAt(random(CODE_ALPHABET.length))).join(
    '',
  );
}
