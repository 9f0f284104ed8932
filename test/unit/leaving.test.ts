import { expect, it } from 'vitest';
import { asksBeforeLeaving } from '../../client/model/leaving.ts';
import { HOST_QUESTIONS } from '../../client/text/host/questions.ts';
import { leaveQuestion, wayBack } from '../../client/text/room/questions.ts';
import { playerView, roomView } from '../support/sample-views.ts';

const NEW = { status: 'waiting', match: null, totals: { points: 0, wins: 0, rounds: 0 } };
const ENTERED = { status: 'playing', match: { points: 0, place: null } };
const KNOCKOUT = { format: 'knockout', isOver: false };

function scene(player, fields) {
  const me = playerView('bob', { ...NEW, ...player });
  return [roomView([me], { hostId: 'ann', isLocked: false, match: null, ...fields }), me];
}

it.each(['lobby', 'results'])('asks nothing in the %s of an open room', (phase) => {
  expect(asksBeforeLeaving(...scene({}, { phase }))).toBe(false);
});

it.each([
  ['in the countdown', ENTERED, { phase: 'countdown' }, /^You give up this round\. The same link/],
  [
    'with points',
    { ...ENTERED, totals: { points: 2, rounds: 1 } },
    { phase: 'countdown' },
    /Your points stay/,
  ],
  [
    'after a round without points',
    { ...ENTERED, totals: { points: 0, rounds: 1 } },
    { phase: 'racing' },
    /round\. The same/,
  ],
  ['after solving', { ...ENTERED, status: 'solved' }, { phase: 'racing' }, /^Your points stay/],
  ['of a late joiner', {}, { phase: 'racing' }, /^The same link takes you back in\.$/],
  ['in a locked lobby', {}, { phase: 'lobby', isLocked: true }, /^The room is locked, so you cannot/],
  ['of the host of a locked room', {}, { phase: 'lobby', isLocked: true, hostId: 'bob' }, /still takes you/],
  ['in a locked match', ENTERED, { phase: 'racing', isLocked: true }, /still takes you/],
  [
    'of one who has raced',
    { totals: { rounds: 1 } },
    { phase: 'results', isLocked: true },
    /still takes you/,
  ],
  ['in a knockout', ENTERED, { phase: 'racing', match: KNOCKOUT }, /^You drop out of the knockout\./],
  [
    'between the rounds of a knockout',
    { ...ENTERED, status: 'solved' },
    { phase: 'results', match: KNOCKOUT },
    /unless you are back/,
  ],
])('asks %s', (_, player, fields, text) => {
  expect(asksBeforeLeaving(...scene(player, fields))).toBe(true);
  expect(leaveQuestion(...scene(player, fields)).text).toMatch(text);
});

it('promises no return to a locked room once the seat has gone from the view', () => {
  expect(wayBack(roomView([], { hostId: 'ann', isLocked: true }), 'bob')).toMatch(/cannot come back/);
});

it.each([
  [
    'the last rival, between rounds',
    {},
    { status: 'out' },
    { phase: 'results' },
    /^This ends the knockout, and the match cannot/,
  ],
  [
    'the last rival, in a round',
    {},
    { status: 'out' },
    { phase: 'racing' },
    /^The knockout then ends with this round/,
  ],
  ['the last rival who has not left', {}, { presence: 'left' }, { phase: 'results' }, /^This ends/],
  [
    'a bot that is the last rival',
    { bot: 'easy' },
    { status: 'out' },
    { phase: 'results' },
    /^This ends.*brought back\.$/,
  ],
  ['one of three contenders', {}, {}, { phase: 'results' }, /^They lose/],
  ['someone who is out', { status: 'out' }, {}, { phase: 'results' }, /^They lose/],
  ['a rival once it is over', {}, { status: 'out' }, { match: { ...KNOCKOUT, isOver: true } }, /^They lose/],
])('says what removing %s does to a knockout', (_, bob, cy, fields, text) => {
  const players = Object.entries({ ann: {}, bob, cy }).map(([id, own]) =>
    playerView(id, { ...ENTERED, ...own }),
  );
  expect(HOST_QUESTIONS.remove(roomView(players, { match: KNOCKOUT, ...fields }), players[1]).text).toMatch(
    text,
  );
});
