import { foldTo } from '../fold.ts';
import type { Language } from '../language.ts';
import { OPENERS } from './openers.ts';

const alphabet = 'abcdefghijklmnñopqrstuvwxyz';

export const es: Language = {
  code: 'es',
  alphabet,
  fold: (text) => foldTo(alphabet, text),
  keyboards: { qwerty: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'] },
  example: { letters: 'sol', guess: 'leche', answer: 'noche' },
  openers: OPENERS,
};
