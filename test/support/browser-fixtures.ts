import { test as base, describe, expect } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { findProgram } from '../../scripts/programs.ts';
import { TestSite } from '../../scripts/screens/test-site.ts';
import { Relay } from './browser-relay.ts';

/** Chromium finds this name at 127.0.0.1, and trusts it no more than a machine on a LAN. */
export const LAN_HOST = 'lan.test';

// What Chromium logs for the failures that a test may cause on purpose.
export const NO_SUCH_ROOM = /status of 404 .*\/(r|w|api\/rooms)\/\w+(#.*)?$/;
export const NO_LEAGUE = /status of 40[34] .*\/(l|api\/leagues)\/\w+$/;
export const OUTAGE = /^WebSocket connection to .* failed|net::ERR_|status of 400 .*\/socket\.io\//;

export const describeInChromium = describe.skipIf(!findProgram('chromium'));

export const unexpected = (pageErrors, expectedErrors) =>
  pageErrors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)));

/** A test with a site fails on any error in any page, unless it has pushed a pattern for it to `expectedErrors`. */
export const test = base.extend({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await launchChromium([`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`]);
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  // eslint-disable-next-line no-empty-pattern -- as above
  expectedErrors: ({}, use) => use([]),

  site: async ({ browser, expectedErrors }, use) => {
    const site = new TestSite(browser);
    await site.open();
    await use(site);
    await site.close();
    expect(unexpected(site.pageErrors, expectedErrors)).toEqual([]);
  },

  relay: async ({ site }, use) => {
    const relay = new Relay();
    await relay.open(site.url);
    await use(relay);
    // Pages go first, or they would complain of losing the network.
    await site.close();
    relay.close();
  },
});
