import { HOST_WORD_LENGTHS, RANGES } from '../protocol/settings.ts';

/** All that the game knows of the language that words are in. Its word lists are in `lists/` in its folder. */
export interface Language {
  /** The name of its folder, such as "en". */
  code: string;
  /** Every letter that has a key of its own, in lower case. Each is one UTF-16 unit. */
  alphabet: string;
  /** Text in lower case, with each letter written as the alphabet has it: "Cœur" is "coeur" in English. */
  fold(text: string): string;
  /** The rows of each on-screen keyboard, by the layout's name. The first is the usual one. */
  keyboards: Record<string, readonly string[]>;
  /**
   * For the rules: three letters to show the marks on, and a guess that repeats the last letter of an answer that
   * has it once. Both words end in it.
   */
  example: { letters: string; guess: string; answer: string };
  /** The best first guess by word length, from scripts/solver/openers.ts. Without it the coach searches for one. */
  openers?: Partial<Record<number, string>>;
}

export function isLetter(text: string, { alphabet }: Language): boolean {
  return text.length === 1 && alphabet.includes(text);
}

export function isInAlphabet(text: string, language: Language): boolean {
  return [...text].every((character) => isLetter(character, language));
}

/** The letters that a typed character stands for: "e" for É, "ss" for ß, and none for a sign or another script. */
export function typedLetters(character: string, language: Language): string[] {
  const folded = language.fold(character);
  return isInAlphabet(folded, language) ? [...folded] : [];
}

/** The ends of the alphabet, for a message such as "letters from a to z". */
export function alphabetRange({ alphabet }: Language): { first: string; last: string } {
  return { first: alphabet.charAt(0), last: alphabet.slice(-1) };
}

export function defaultKeyboard({ keyboards }: Language): readonly string[] {
  return Object.values(keyboards)[0] ?? [];
}

/** Whether it could be an answer, listed or not. */
export function isWordShaped(word: string, language: Language): boolean {
  const [min, max] = HOST_WORD_LENGTHS;
  return word.length >= min && word.length <= max && isInAlphabet(word, language);
}

/** Whether there are word lists of this length. Only a host's word can have another. */
export function hasLists(length: number): boolean {
  const [min, max] = RANGES.wordLength;
  return length >= min && length <= max;
}
