import { expect, it } from 'vitest';
import { KeyLetters } from '../../client/web/race/input/key-letters.ts';
import { LANGUAGES } from '../../shared/languages/index.ts';

const { en } = LANGUAGES;

/** Each press is the key's place, then what it writes: "Qй". */
function typed(presses, language = en) {
  const letters = new KeyLetters();
  const read = (press) => letters.read({ code: `Key${press[0]}`, key: press.slice(1) }, language);
  return presses.split(' ').flatMap(read).join('');
}

it.each([
  ['Russian', 'Qй UГ Iш Zя', 'quiz'],
  ['Greek, whose Q is a semicolon', 'Q; Uθ Wς Q: Aά', 'quwqa'],
  ['Hebrew, whose W is an apostrophe', "Aש W' Eק", 'awe'],
  ['AZERTY', 'Qa Aq Wz M, 2é', 'aqze'],
  ['Dvorak', "Q' W, Z; Rp Z;", 'p'],
  ['Bépo, with an accent on a letter’s place', 'Qb Wé Tè', 'bee'],
  ['Russian, then Dvorak', 'Aф So W,', 'ao'],
  ['Russian, with keys that are no letters', 'Aф EDead FProcess 11', 'a'],
])('reads a keyboard that is %s', (_, presses, letters) => expect(typed(presses)).toBe(letters));

it.each([
  ['en', 'Nñ Sß OŒ Uü EDead Eé Eˆ T´t', 'nssoeuet'],
  ['es', 'NÑ Nn\u0303 Aá Uü', 'ññau'],
  ['de', 'Aä OÖ Sß Sẞ Eé', 'äösssse'],
  ['fr', 'Cç Qй Aф', 'cqa'],
])('folds what is typed in %s', (code, presses, letters) =>
  expect(typed(presses, LANGUAGES[code])).toBe(letters),
);

it('takes the places from the language of the room', () => {
  const cyrillic = { alphabet: 'йцф', fold: (text) => text.toLowerCase(), keyboards: { usual: ['йц', 'ф'] } };
  expect(typed('Ww Aa Qй Zz', cyrillic)).toBe('цфй');
});
