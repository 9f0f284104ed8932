import { foldTo } from '../../shared/languages/fold.ts';
import type { Language } from '../../shared/languages/language.ts';

const alphabet = 'abcdefghijklmnñopqrstuvwxyzäöüåøčšž';

/** It has 35 letters, some of them past Latin-1, and no word lists on disk. */
export const MADE_UP: Language = {
  code: 'xx',
  alphabet,
  fold: (text) => foldTo(alphabet, text),
  keyboards: { usual: ['qwertyuiopüå', 'asdfghjklñöä', 'zxcvbnmøčšž'] },
  example: { letters: 'åøč', guess: 'žåž', answer: 'øåž' },
};
