import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from '../load.ts';
import { ROWS, WORDS } from '../rooms.ts';
import { SECONDS, untilShown } from './crowded-race.ts';

/** The last row would end the typing. */
const GUESSES = WORDS.slice(0, ROWS - 1);

/** Each guess is typed and erased twice before it is entered, which makes enough keys for a p99. */
const KEYS = GUESSES.flatMap((word) => {
  const erased = [...word, ...Array(word.length).fill('Backspace')];
  return [...erased, ...erased, ...word, 'Enter'];
});

/** Event Timing reports nothing faster, and rounds to 8 ms. */
const FASTEST_MS = 16;

function observe(durationThreshold) {
  const seen = (window.seen = { tasks: [], keys: new Map() });
  new PerformanceObserver((list) =>
    seen.tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries())
      if (name === 'keydown' || name === 'pointerdown') seen.keys.set(startTime, duration);
  }).observe({ type: 'event', durationThreshold });
}

/**
 * Returns a function that taps a key on the screen. Playwright's `tap` stamps a touch and then holds it until the page
 * has drawn one more frame, which a finger does not wait for.
 */
async function tapper(page, devTools) {
  await devTools.send('Emulation.setEmitTouchEventsForMouse', { enabled: true });
  const boxes = await page.evaluate(() =>
    [...document.querySelectorAll('[aria-label=Keyboard] button')].map((key) => [
      key.ariaLabel,
      key.getBoundingClientRect().toJSON(),
    ]),
  );
  return (key) => {
    const [, { x, y, width, height }] = boxes.find(([name]) => name.toLowerCase() === key.toLowerCase());
    const touch = {
      x: Math.round(x + width / 2),
      y: Math.round(y + height / 2),
      button: 'left',
      clickCount: 1,
    };
    const send = (type) => devTools.send('Input.emulateTouchFromMouseEvent', { type, ...touch });
    return Promise.all([send('mousePressed'), send('mouseReleased')]);
  };
}

export async function measureTyping(page, replay, { hasTouch }) {
  const devTools = await page.context().newCDPSession(page);
  const press = hasTouch ? await tapper(page, devTools) : (key) => page.keyboard.press(key);
  await page.evaluate(observe, FASTEST_MS);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });

  // A typist does not wait for the page, so neither do the keys.
  const began = performance.now();
  const work = [replay()];
  for (const [index, key] of KEYS.entries()) {
    await sleep(Math.max(0, began + (index * SECONDS * 1000) / KEYS.length - performance.now()));
    work.push(press(key));
  }
  await Promise.all(work);
  await untilShown(page, `[aria-label="Your guesses"] > :nth-child(${GUESSES.length}) [role=img]`);
  // The last row turns.
  await sleep(1000);

  const { tasks, keys } = await page.evaluate(() => ({
    ...window.seen,
    keys: [...window.seen.keys.values()],
  }));
  const delays = KEYS.map((_, index) => keys[index] ?? FASTEST_MS);
  return {
    'tasks over 50 ms': tasks.length,
    'longest of them, ms': Math.max(0, ...tasks),
    'key to paint p50 ms': quantile(delays, 0.5),
    'key to paint p99 ms': quantile(delays, 0.99),
  };
}
