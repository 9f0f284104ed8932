import { foldTo } from '../fold.ts';
import type { Language } from '../language.ts';
import { OPENERS } from './openers.ts';

const alphabet = 'abcdefghijklmnopqrstuvwxyz';

export const en: Language = {
  code: 'en',
  alphabet,
  fold: (text) => foldTo(alphabet, text),
  keyboards: {
    qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
    azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
    qwertz: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  },
  example: { letters: 'win', guess: 'geese', answer: 'those' },
  openers: OPENERS,
};
