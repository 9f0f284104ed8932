import { describe, expect, test } from 'vitest';
import { fitPages, pageTime } from '../../client/model/broadcast/pages.ts';
import { HOLD_MS, LINGER_MS, nextSpotlight } from '../../client/model/broadcast/spotlight.ts';
import { climbers, revealTimes } from '../../client/model/broadcast/story.ts';
import { RESULTS_DELAY_MS } from '../../client/model/round/round-time.ts';
import { INTERMISSION_MS } from '../../server/game/match/match.ts';

describe('the spotlight', () => {
  /** Each call gives the time and everyone's progress, where 1 is finished, and returns who has the two slots. */
  function director() {
    let slots = [];
    return (now, field) => {
      const contenders = Object.entries(field).map(([id, progress]) => ({
        id,
        progress,
        isRacing: progress < 1,
      }));
      slots = nextSpotlight(slots, contenders, 2, now);
      return slots.map(({ id }) => id).join('');
    };
  }

  test('holds a racer for a while, then gives their slot to one who is closer, one at a time', () => {
    const look = director();
    expect(look(0, { a: 0.2, b: 0.3, c: 0.1, d: 0, e: 1 })).toBe('ba');
    const field = { a: 0.4, b: 0.3, c: 0.8, d: 0.7, e: 1 };
    expect(look(HOLD_MS - 1, field)).toBe('ba');
    expect(look(HOLD_MS, field)).toBe('ca');
    expect(look(HOLD_MS + 1, field)).toBe('cd');
    expect(look(9 * HOLD_MS, { ...field, a: 0.7, d: 0.7 })).toBe('cd');
  });

  test('lets a finisher go after a moment, unless nobody else is racing, and replaces a removed racer at once', () => {
    const look = director();
    look(0, { a: 0.5, b: 0.4, c: 0.1, d: 0 });
    expect(look(60_000, { a: 1, b: 0.4, c: 0.1, d: 0 })).toBe('ab');
    expect(look(60_000 + LINGER_MS, { a: 1, b: 0.4, c: 0.1, d: 0 })).toBe('cb');
    expect(look(63_000, { a: 1, b: 1, d: 0 })).toBe('db');
    expect(look(99_000, { a: 1, b: 1, d: 0 })).toBe('db');
  });
});

describe('pages', () => {
  const space = { width: 50, height: 30, item: { width: 14, height: 1.8 }, scale: [0.72, 1.7] };

  test.for([
    [0, 1],
    [2, 1],
    [25, 1],
    [200, 3],
    [500, 6],
  ])('%i lines take %i, with room for each line', ([count, pages]) => {
    const fit = fitPages({ ...space, count });
    expect(fit.pages).toBe(pages);
    expect(fit.pages * fit.perPage).toBeGreaterThanOrEqual(count);
    expect(fit.columns * fit.rows).toBeGreaterThanOrEqual(fit.perPage);
    expect(fit.columns * 14 * fit.scale).toBeLessThanOrEqual(50);
    expect(fit.rows * 1.8 * fit.scale).toBeLessThanOrEqual(30);
  });

  test('a space too small for one line shows one at a time', () => {
    expect(fitPages({ ...space, width: 0, height: 0, count: 3 })).toMatchObject({
      pages: 3,
      columns: 1,
      rows: 1,
    });
  });

  test('turn faster to come round before the next round, but never too fast to read', () => {
    expect([pageTime(3, null), pageTime(3, 9000), pageTime(30, 9000)]).toEqual([6000, 3000, 1500]);
  });
});

test('a climber has passed those who had more points, but not those who were level or already out', () => {
  const line = (name, rank, points, gained, status = 'solved') => ({
    rank,
    points,
    player: { name, status, points: gained, place: status === 'out' ? null : rank },
  });
  const lines = [
    line('a', 1, 7, 5),
    line('b', 2, 6, 2),
    line('c', 3, 4, 0),
    line('d', 4, 2, 0),
    line('e', 5, 9, 0, 'out'),
  ];
  expect(climbers(lines).map(({ line, passed }) => [line.player.name, passed])).toEqual([['a', 2]]);
});

test('the longest reveal is over with seconds to spare before the next round', () => {
  const { end, knockedOut } = revealTimes({ letters: 12, podium: 3, climbers: 3, knockedOut: 499 });
  expect(new Set(knockedOut).size).toBe(499);
  expect(RESULTS_DELAY_MS + end).toBeLessThan(INTERMISSION_MS - 3000);
});
