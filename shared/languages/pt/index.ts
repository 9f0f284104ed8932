import { foldTo } from '../fold.ts';
import type { Language } from '../language.ts';
import { OPENERS } from './openers.ts';

const alphabet = 'abcdefghijklmnopqrstuvwxyz';

export const pt: Language = {
  code: 'pt',
  alphabet,
  fold: (text) => foldTo(alphabet, text),
  keyboards: { qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'] },
  example: { letters: 'sol', guess: 'leite', answer: 'noite' },
  openers: OPENERS,
};
