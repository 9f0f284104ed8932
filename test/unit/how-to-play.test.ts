import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { howToPlay, repeatedLetterRule } from '../../client/text/how-to-play.ts';
import { LANGUAGES } from '../../shared/languages/index.ts';
import { DEFAULT_RULES } from '../../shared/protocol/settings.ts';
import { roomView } from '../support/sample-views.ts';

const textOf = (rules, fields) =>
  howToPlay(roomView([], { phase: 'lobby', settings: { ...DEFAULT_RULES, ...rules }, ...fields })).join(' ');

it('gives the rules of a room with no settings', () => {
  expect(textOf({})).toBe(
    'Everyone hunts the same 5-letter word, with 6 guesses. The first to find it wins. Rivals see your colours, never your letters. A round has 3:00 on the clock.',
  );
});

it.each([
  [{ wordLength: 7, maxGuesses: 8 }, '7-letter word, with 8 guesses'],
  [{ hardMode: 'hard' }, 'must use the greens and yellows'],
  [{ hardMode: 'ultra' }, 'absent letters too'],
  [{ blind: true }, 'only how many guesses'],
  [{ ranking: 'guesses' }, 'fewest guesses wins'],
  [{ rounds: 5 }, 'A match has 5 rounds'],
  [{ format: 'knockout' }, 'The last player left wins'],
  [{ timeLimitSeconds: 0 }, 'no time limit'],
  [{ lastCallSeconds: 30 }, 'at most 30 seconds'],
])('explains %j', (rules, text) => expect(textOf(rules)).toContain(text));

it('gives the length of a host’s word only once it is in play', () => {
  expect(textOf({}, { hostWordsLeft: 2 })).toContain('the same word, chosen by the host');
  expect(textOf({}, { hostWordsLeft: 1, phase: 'racing', wordLength: 8 })).toContain('8-letter word');
});

it.each(Object.values(LANGUAGES))('explains a repeated letter with words of $code', (language) => {
  const { guess, answer } = language.example;
  const list = new URL(`../../shared/languages/${language.code}/lists/guesses-5.txt`, import.meta.url);
  expect(readFileSync(list, 'utf8').split(/\s+/)).toEqual(expect.arrayContaining([guess, answer]));

  const letter = answer.at(-1);
  expect(answer.indexOf(letter)).toBe(4);
  expect(guess).toMatch(new RegExp(`${letter}.*${letter}$`));
  expect(repeatedLetterRule(language)).toContain(guess.toUpperCase());
});
