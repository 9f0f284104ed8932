import { expect, it } from 'vitest';
import { Typing } from '../../client/model/round/typing.ts';
import { failure } from '../../shared/protocol/errors.ts';

/** A board whose server answers when the test says so. In `press`, `>` is Enter and `<` is Backspace. */
function typist(fields = {}) {
  const board = { round: 1, wordLength: 5, maxGuesses: 6, guesses: [], isOpen: true, ...fields };
  const submitted = [];
  const unanswered = [];
  const refusals = [];
  const typing = new Typing({
    board: () => board,
    submit(word) {
      submitted.push(word);
      return new Promise((resolve) => unanswered.push(resolve));
    },
    onChange() {},
    onRefusal: ({ code }, word) => refusals.push([code, word]),
  });
  const press = (keys) => {
    for (const key of keys) {
      if (key === '>') typing.enter();
      else if (key === '<') typing.backspace();
      else typing.letter(key);
    }
  };
  const land = (word) => board.guesses.push({ word, marks: 'BBBBB' });
  const answer = async (reason) => unanswered.shift()(reason ? failure(reason) : { ok: true });
  return { typing, board, submitted, refusals, press, land, answer };
}

it('fills a row, ignores letters beyond it, and rubs out', () => {
  const { typing, press } = typist();
  press('<cranes<k');
  expect(typing.typed).toEqual({ sent: [], draft: 'crank' });
});

it('uses one row for Enter pressed twice, and does not complain', () => {
  const { press, submitted, refusals } = typist();
  press('crane>>');
  expect(submitted).toEqual(['crane']);
  expect(refusals).toEqual([]);
});

it('refuses a short word without asking the server, and keeps its letters', () => {
  const { typing, press, submitted, refusals } = typist();
  press('cra>');
  expect(refusals).toEqual([['wrong-length', null]]);
  expect(submitted).toEqual([]);
  expect(typing.typed.draft).toBe('cra');
});

it('loses no letter typed while guesses are in flight', async () => {
  const { typing, press, land, answer } = typist();
  press('crane>moist>wa');
  expect(typing.typed).toEqual({ sent: ['crane', 'moist'], draft: 'wa' });
  land('crane');
  await answer();
  press('t');
  expect(typing.typed).toEqual({ sent: ['moist'], draft: 'wat' });
});

it('shows a guess once when its row lands before its ack', () => {
  const { typing, press, land } = typist();
  press('crane>moist>');
  land('crane');
  expect(typing.typed.sent).toEqual(['moist']);
  land('moist');
  expect(typing.typed.sent).toEqual([]);
});

it.each(['marked', 'waiting for its ack'])('refuses a word that is already %s', async (state) => {
  const { typing, press, land, answer, submitted, refusals } = typist();
  press('crane>');
  if (state === 'marked') {
    land('crane');
    await answer();
  }
  press('crane>');
  expect(submitted).toEqual(['crane']);
  expect(refusals).toEqual([['invalid', null]]);
  expect(typing.typed.draft).toBe('crane');
});

it('does not count a refused word as tried', async () => {
  const { press, answer, submitted } = typist();
  press('crabe>');
  await answer('not-a-word');
  press('>');
  expect(submitted).toEqual(['crabe', 'crabe']);
});

it.each([
  ['all that was typed', { played: [] }, ['crane', 'moist'], 'wa'],
  ['only the guess that never arrived', { played: ['crane'] }, ['moist'], 'wa'],
  ['an old guess as a draft, after a guess elsewhere', { played: ['fudge'] }, [], 'crane'],
  ['nothing in another round', { played: [], round: 2 }, [], ''],
  ['nothing on a closed board', { played: [], isOpen: false }, [], ''],
])('resumes with %s', (_, { played, ...fields }, sent, draft) => {
  const before = typist();
  before.press('crane>moist>wa');
  const { typing, land, submitted } = typist(fields);
  played.forEach(land);
  typing.resume(before.typing.kept);
  expect(submitted).toEqual(sent);
  expect(typing.typed).toEqual({ sent, draft });
});

it('puts a refused word back to be corrected', async () => {
  const { typing, press, answer, refusals } = typist();
  press('crabe>');
  await answer('not-a-word');
  expect(typing.typed).toEqual({ sent: [], draft: 'crabe' });
  expect(refusals).toEqual([['not-a-word', null]]);
});

it('keeps a correction that was begun before the refusal came', async () => {
  const { typing, press, answer } = typist();
  press('crabe><<n');
  await answer('not-a-word');
  expect(typing.typed.draft).toBe('cran');
});

it.each([
  ['mo', { sent: [], draft: 'mo' }],
  ['moist>', { sent: ['moist'], draft: '' }],
])('names a refused word instead when %s was typed after it', async (keys, typed) => {
  const { typing, press, answer, refusals } = typist();
  press(`crabe>${keys}`);
  await answer('not-a-word');
  expect(typing.typed).toEqual(typed);
  expect(refusals).toEqual([['not-a-word', 'crabe']]);
});

it('does not complain of a guess that the end of the round overtook', async () => {
  const { press, answer, refusals } = typist();
  press('crane>');
  await answer('round-over');
  expect(refusals).toEqual([]);
});

it('takes no more guesses than there are rows', () => {
  const { press, submitted } = typist({ maxGuesses: 2 });
  press('crane>moist>watch>');
  expect(submitted).toEqual(['crane', 'moist']);
});

it('takes nothing while the board is closed', () => {
  const { typing, board, press, submitted } = typist({ isOpen: false });
  press('crane>mo');
  board.isOpen = true;
  expect(typing.typed).toEqual({ sent: [], draft: '' });
  expect(submitted).toEqual([]);
});

it('carries nothing into the next round, not even a late refusal', async () => {
  const { typing, board, press, answer, refusals } = typist();
  press('crabe>mo');
  board.round = 2;
  expect(typing.typed).toEqual({ sent: [], draft: '' });
  press('h');
  await answer('not-a-word');
  expect(typing.typed).toEqual({ sent: [], draft: 'h' });
  expect(refusals).toEqual([]);
});

it('takes no keys in a pause, and gives back in turn what crossed with it and what was typed after', async () => {
  const { typing, board, press, answer, submitted, refusals } = typist();
  press('crane>slate>mo');
  board.isPaused = true;
  await answer('round-paused');
  await answer('round-paused');
  press('<x>');
  expect(typing.typed).toEqual({ sent: [], draft: 'crane' });

  board.isPaused = false;
  press('>>');
  expect(typing.typed).toEqual({ sent: ['crane', 'slate'], draft: 'mo' });
  expect(submitted).toEqual(['crane', 'slate', 'crane', 'slate']);
  expect(refusals).toEqual([]);
});
