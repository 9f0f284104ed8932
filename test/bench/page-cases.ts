import { GUESSES_A_SECOND, RACERS, withCrowdedRace, withPage } from './page/crowded-race.ts';
import { measureFrames } from './page/frames.ts';
import { measureTyping } from './page/typing.ts';

const DEVICES = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 768 } },
  television: { viewport: { width: 1920, height: 1080 }, isSpectator: true },
};
const ROOM = `a room of ${RACERS} that sends ${GUESSES_A_SECOND} guesses a second`;

export const PAGE_CASES = {
  'first-load': {
    title: 'The home page, as Chromium fetches it',
    variants: ['sqlite'],
    run: () =>
      withPage(DEVICES.phone, async ({ url }, page) => {
        await page.goto(url, { waitUntil: 'networkidle' });
        const fetched = await page.evaluate(() =>
          performance
            .getEntriesByType('resource')
            .map(({ name, encodedBodySize }) => ({ name, encodedBodySize })),
        );
        const bytes = fetched
          .filter(({ name }) => /\.(js|css)$/.test(name))
          .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
        return {
          'KB of script and style': bytes / 1000,
          'word lists': fetched.filter(({ name }) => name.endsWith('.txt')).length,
        };
      }),
  },

  typing: {
    title: `Typing in ${ROOM}, with the CPU slowed four times`,
    variants: ['phone', 'laptop'],
    targets: { 'tasks over 50 ms': 0, 'key to paint p99 ms': 50 },
    run: (device) =>
      withCrowdedRace(DEVICES[device], (page, replay) => measureTyping(page, replay, DEVICES[device])),
  },

  'big-screen': {
    title: `The big screen of ${ROOM}`,
    variants: ['television'],
    targetsFor: { television: { 'frames a second': { min: 50 } } },
    run: (device) => withCrowdedRace(DEVICES[device], measureFrames),
  },
};
