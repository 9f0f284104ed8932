import { expect, it } from 'vitest';
import { ownBoard } from '../../client/model/round/own-board.ts';
import { playerView, roomView } from '../support/sample-views.ts';

function boardWith({ phase = 'racing', status = 'playing', rows = [] }) {
  const room = roomView([playerView('ann', { status })], { phase });
  return ownBoard({
    room,
    seat: { playerId: 'ann', guesses: rows.map((marks) => ({ word: 'crane', marks })) },
  });
}

it('is open to a racer with a row left', () => {
  expect(boardWith({ rows: Array(5).fill('BBBBB') }).isOpen).toBe(true);
});

it.each([
  ['in the countdown', { phase: 'countdown' }],
  ['to a late joiner', { status: 'waiting' }],
  ['by the ack of a solving guess', { rows: ['GGGGG'] }],
  ['by the ack of the last row', { rows: Array(6).fill('BBBBB') }],
])('is closed %s', (_, fields) => expect(boardWith(fields).isOpen).toBe(false));
