import { foldTo } from '../fold.ts';
import type { Language } from '../language.ts';
import { OPENERS } from './openers.ts';

const alphabet = 'abcdefghijklmnopqrstuvwxyz';

export const fr: Language = {
  code: 'fr',
  alphabet,
  fold: (text) => foldTo(alphabet, text),
  keyboards: {
    azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
    qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
    qwertz: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  },
  example: { letters: 'mot', guess: 'neige', answer: 'plage' },
  openers: OPENERS,
};
