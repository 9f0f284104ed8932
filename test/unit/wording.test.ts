import { expect, it } from 'vitest';
import { roundTitle, rulesText, watchingTitle } from '../../client/text/room/match.ts';
import { secondsToShow } from '../../client/model/round/round-time.ts';
import { describeGuess } from '../../client/text/race/guesses.ts';
import { ordinal, raceTime } from '../../client/text/numbers.ts';
import { describeProgress, raceSummary, statusText } from '../../client/text/room/players.ts';
import { DEFAULT_RULES } from '../../shared/protocol/settings.ts';
import { playerView, roomView } from '../support/sample-views.ts';

const solver = playerView('Ann', { status: 'solved', place: 2, timeMs: 42_350, rows: ['BGGGG', 'GGGGG'] });
const failed = (rows) => ({ status: 'failed', rows: Array(rows).fill('BBBBB') });

it('writes ordinals', () => {
  const places = [1, 2, 3, 4, 11, 12, 13, 21, 102, 111];
  expect(places.map(ordinal).join(' ')).toBe('1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 111th');
});

it.each([
  [0, '0.0 s'],
  [59_999, '59.9 s'],
  [60_000, '1:00.0'],
  [602_300, '10:02.3'],
])('writes %i ms as %s', (timeMs, text) => expect(raceTime(timeMs)).toBe(text));

it('counts down to a limit, from its whole length to 0 and no further', () => {
  const times = [-3000, 0, 1, 1000, 179_999, 180_000, 200_000];
  expect(times.map((now) => secondsToShow(roomView([]), now))).toEqual([180, 180, 180, 179, 1, 0, 0]);
});

it('counts up when there is no limit', () => {
  const room = roomView([], { endsAt: null });
  expect([-3000, 999, 61_000].map((now) => secondsToShow(room, now))).toEqual([0, 0, 61]);
});

it('states the rules', () => {
  expect(rulesText(roomView([]))).toBe('5 letters · 6 guesses · 3:00 on the clock');
  expect(rulesText(roomView([], { settings: { ...DEFAULT_RULES, timeLimitSeconds: 0 } }))).toBe(
    '5 letters · 6 guesses · no time limit',
  );
});

it.each([
  ['points', 1, 'Round 7', 'Watching round 7'],
  ['points', 5, 'Round 2 of 5', 'Watching round 2 of 5'],
  ['knockout', 20, 'Knockout round 2', 'Watching knockout round 2'],
])('titles a round of a %s match of %i', (format, rounds, ...titles) => {
  const room = roomView([], { round: 7, match: { format, rounds, round: 2 } });
  expect([roundTitle(room), watchingTitle(room)]).toEqual(titles);
});

it('shares a place only for a solver who had rivals', () => {
  const heading = (...players) => raceSummary(roomView(players), players[0]).split('\n')[0];
  const loser = playerView('Bob', { ...failed(1), place: 3 });
  expect(heading(solver, loser, playerView('Cy'))).toBe('Wordrace 2/6 · 2nd of 3 · 42.3 s');
  expect(heading({ ...solver, place: 1 }, playerView('Cy', { status: 'waiting' }))).toBe(
    'Wordrace 2/6 · 42.3 s',
  );
  expect(heading(loser, solver)).toBe('Wordrace X/6');
});

it('speaks a guess letter by letter', () => {
  expect(describeGuess({ word: 'chat', marks: 'GYBB' })).toBe(
    'CHAT: C right place, H elsewhere, A absent, T absent',
  );
});

it.each(
  [
    [solver, '42.3 s', '2nd, 2 guesses · 42.3 s'],
    [failed(6), 'not solved', 'Out of guesses'],
    [failed(1), 'not solved', 'Did not finish · 1 guess'],
    [{ ...failed(0), gaveUp: true, presence: 'left' }, 'left', 'Gave up · 0 guesses'],
    [{ presence: 'away' }, 'away', '0 of 6 guesses, away'],
    [{ rows: ['GYYBB'] }, '1/6', '1 of 6 guesses, the last with 1 right place and 2 elsewhere'],
  ].map(([fields, short, spoken]) => ({ fields, short, spoken })),
)('shows $short and says $spoken', ({ fields, short, spoken }) => {
  const player = playerView('Ann', fields);
  expect(statusText(player, 6)).toBe(short);
  expect(describeProgress(player, 6)).toBe(`Ann: ${spoken}`);
});
