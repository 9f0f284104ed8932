import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../../scripts/chromium.ts';
import { withServer } from '../contenders.ts';
import { startDelayingProxy } from './delaying-proxy.ts';
import { ANSWER, planRace, sendGuesses } from './rivals.ts';

export const RACERS = 200;
export const GUESSES_A_SECOND = 50;
export const SECONDS = 22;

export async function withPage(options, work) {
  const browser = await launchChromium();
  try {
    return await withServer('sqlite', async (server) => work(server, await browser.newPage(options)));
  } finally {
    await browser.close();
  }
}

/** Playwright's locators run long tasks in the page, and leave listeners on every touch. */
export async function untilShown(page, selector) {
  while (!(await page.evaluate((wanted) => document.querySelector(wanted) !== null, selector)))
    await sleep(250);
}

/**
 * Gives `work` a page at the start of a race, and a function that plays it the rivals' guesses.
 * They have been made by then, so the server and the rivals are idle while the page is measured.
 */
export function withCrowdedRace({ isSpectator = false, ...options }, work) {
  return withPage(options, async (server, page) => {
    const room = await server.openRoom(isSpectator ? RACERS : RACERS - 1);
    const proxy = await startDelayingProxy(server.url);
    try {
      await page.goto(proxy.url + (isSpectator ? `/w/${room.watchCode}` : `/r/${room.code}`));
      if (!isSpectator) {
        await untilShown(page, 'form button.primary');
        await page.evaluate(() => document.querySelector('form button.primary').click());
      }
      while (!(await page.evaluate(() => document.body.innerText.includes('Waiting for')))) await sleep(250);
      await room.race();
      await untilShown(page, '[aria-label^="The track"]');
      const guesses = planRace(room.players).slice(0, SECONDS * GUESSES_A_SECOND);
      const replay = await proxy.record(() => sendGuesses(guesses, GUESSES_A_SECOND, room.players[0]));
      return await work(page, async () => {
        await replay();
        const solvers = guesses.filter(({ word }) => word === ANSWER).length;
        await untilShown(page, `[aria-label^="The track: ${solvers} of ${RACERS}"]`);
      });
    } finally {
      proxy.close();
    }
  });
}
