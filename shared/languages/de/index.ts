import { foldTo } from '../fold.ts';
import type { Language } from '../language.ts';
import { OPENERS } from './openers.ts';

const alphabet = 'aäbcdefghijklmnoöpqrstuüvwxyz';

export const de: Language = {
  code: 'de',
  alphabet,
  fold: (text) => foldTo(alphabet, text),
  keyboards: {
    qwertz: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnm'],
    qwerty: ['qwertyuiopü', 'asdfghjklöä', 'zxcvbnm'],
  },
  example: { letters: 'los', guess: 'reise', answer: 'pause' },
  openers: OPENERS,
};
