import { expect, it } from 'vitest';
import { byStanding, canStart, racersOf, runningTable, starterOf } from '../../client/model/standings.ts';
import { playerView, roomView } from '../support/sample-views.ts';

const ids = (players) => players.map(({ id }) => id);

it('orders solvers by place, then those playing as the track does, then the rest', () => {
  const players = [
    playerView('failed', { status: 'failed', rows: ['BGGGG'] }),
    playerView('unmoved'),
    playerView('yellows', { rows: ['YYYYY'] }),
    playerView('greens', { rows: ['GGBBB', 'BBGBB'] }),
    playerView('green', { rows: ['GBBBB', 'BBBBB'] }),
    playerView('second', { status: 'solved', place: 2, timeMs: 2000 }),
    playerView('first', { status: 'solved', place: 1, timeMs: 1000 }),
  ];
  expect(ids(byStanding(players))).toEqual([
    'first',
    'second',
    'greens',
    'yellows',
    'green',
    'unmoved',
    'failed',
  ]);
});

it('ranks the table by points, then wins, with level players sharing a rank', () => {
  const line = (id, points, wins, rounds = 2) => playerView(id, { totals: { points, wins, rounds } });
  const room = roomView([
    line('eve', 0, 0, 0),
    line('di', 1, 1),
    line('bob', 4, 0),
    line('cy', 4, 0),
    line('ann', 4, 1),
  ]);
  expect(runningTable(room).map(({ player, rank }) => `${rank} ${player.id}`)).toEqual([
    '1 ann',
    '2 bob',
    '2 cy',
    '4 di',
  ]);
});

it('does not count a late joiner as a racer', () => {
  expect(ids(racersOf(roomView([playerView('ann'), playerView('bob', { status: 'waiting' })])))).toEqual([
    'ann',
  ]);
});

it('waits on the host to start, or on the stand-in when there is one', () => {
  const room = roomView([playerView('ann'), playerView('bob')]);
  const hostAway = { ...room, standInId: 'bob' };
  expect(['ann', 'bob', undefined].map((id) => canStart(room, id))).toEqual([true, false, false]);
  expect(canStart(hostAway, 'bob')).toBe(true);
  expect(ids([room, hostAway].map(starterOf))).toEqual(['ann', 'bob']);
});
