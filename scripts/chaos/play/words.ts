import type { Random } from '../../../shared/random/draw.ts';

/** One that is found in a message can only have leaked. In Spanish it has a letter that English lacks. */
export function madeUpWord(random: Random, language = 'en'): string {
  const letters = Array.from({ length: 6 }, () => String.fromCharCode(97 + random(26))).join('');
  return language === 'es' ? `ñe${letters}` : `zq${letters}`;
}

/** As the host writes it: in Spanish, with an accent that folds away. */
export function spellingOf(word: string): string {
  return word.replace(/^ñe/, 'ñé');
}

export function clueOf(word: string): string {
  return `clue-${Buffer.from(word).toString('hex')}`;
}

/** Every word, token and code in a text. */
export function wordsIn(text: string): string[] {
  return text.match(/[\w\u00c0-\u00ff-]+/g) ?? [];
}
