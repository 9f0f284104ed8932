import { defaultKeyboard, typedLetters, type Language } from '../../../../shared/languages/language.ts';

/** `KeyboardEvent.code` names a place after the letter that it has on a US keyboard. */
const places = (names: string) => [...names].map((name) => `Key${name}`);
const PLACES = [
  [...places('QWERTYUIOP'), 'BracketLeft'],
  [...places('ASDFGHJKL'), 'Semicolon', 'Quote'],
  places('ZXCVBNM'),
];

/** Such as "Dead" or "F2". */
const NAMED_KEY = /^[A-Z]\w+$/;
const LETTERS = /^[\p{L}\p{M}]+$/u;
/** What a dead key leaves before a letter that it cannot join, or writes alone. */
const LOOSE_ACCENTS = /^[\u0300-\u036f\u02c6\u02c7\p{Sk}~]+/u;

/** Keyboards of other scripts have QWERTY printed beside their own letters. */
function letterAt(code: string, language: Language): string[] {
  const row = PLACES.findIndex((places) => places.includes(code));
  const rows = language.keyboards.qwerty ?? defaultKeyboard(language);
  return [...(rows[row]?.[PLACES[row]?.indexOf(code) ?? -1] ?? '')];
}

/**
 * Reads the letters of a physical keyboard. One that writes the language's script is taken at its word, whatever
 * its layout. On one of another script, each key types the letter that the language's own keyboard has there.
 */
export class KeyLetters {
  /** As of the last letter pressed: people switch layouts. */
  #isOtherScript: boolean | undefined;

  read({ key, code }: { key: string; code: string }, language: Language): string[] {
    if (NAMED_KEY.test(key)) return [];
    const text = key.replace(LOOSE_ACCENTS, '');
    const letters = typedLetters(text, language);
    if (LETTERS.test(text)) this.#isOtherScript = letters.length === 0;
    if (letters.length > 0) return letters;
    // Other scripts have punctuation on some letters' places. Greek's is known by sight, so a word can begin with it.
    const isByPlace = this.#isOtherScript ?? (code === 'KeyQ' && key === ';');
    return isByPlace ? letterAt(code, language) : [];
  }
}
