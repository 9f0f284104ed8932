import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let turns;
beforeEach(async () => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16));
  vi.resetModules();
  turns = await import('../../client/web/pacing/turns.ts');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the parts of the page catch up one at a time, once each, unless they have gone', () => {
  const done = [];
  const [track, wall, gone] = ['track', 'wall', 'gone'].map(
    (name) => () => done.push([name, performance.now()]),
  );
  for (const work of [track, gone, wall, track]) turns.waitForTurn(work);
  turns.giveUpTurn(gone);
  vi.runAllTimers();
  expect(done).toEqual([
    ['track', 0],
    ['wall', 90],
  ]);
});

test.each([
  ['a', 17],
  ['Enter', 350],
])('after the key %s, the next turn comes in %i ms', (key, delay) => {
  let at;
  turns.makeWayForKey(key);
  turns.waitForTurn(() => (at = performance.now()));
  vi.runAllTimers();
  expect(at).toBe(delay);
});

test.each(['Backspace', 'Enter'])('the race goes on while %s is held', (key) => {
  const work = vi.fn();
  for (let press = 0; press < 100; press++) {
    turns.waitForTurn(work);
    turns.makeWayForKey(key);
    vi.advanceTimersByTime(30);
  }
  expect(work.mock.calls.length).toBeGreaterThanOrEqual(3);
});
