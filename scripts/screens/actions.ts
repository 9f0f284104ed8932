import type { Page } from 'playwright-core';
import type { RoomConnection } from '../../client/connection/room-connection.ts';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import type { TestSite } from './test-site.ts';

export type Show = (name: string, page: Page) => Promise<void>;
export type Scene = (site: TestSite, show: Show) => Promise<void>;

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name }).waitFor();

export async function join(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
}

export async function play(page: Page, word: string): Promise<void> {
  await page.keyboard.type(`${word}\n`);
  await page
    .getByRole('img', { name: `${word.toUpperCase()}:` })
    .first()
    .waitFor();
}

export async function guessAll(rival: RoomConnection, words: string[]): Promise<void> {
  await rival.until(({ room }) => room?.phase === 'racing');
  for (const word of words) await rival.guess(word);
}

/** A closed dialog's history entry goes a moment later, and cancels a navigation begun in between. */
export async function waitForHistory(page: Page): Promise<void> {
  await page.evaluate(`new Promise(function check(done) {
    if ((history.state?.dialogs ?? 0) === document.querySelectorAll('dialog[open]').length) done();
    else setTimeout(check, 10, done);
  })`);
}

export async function showDialog(page: Page, opener: string, name: string, show: Show): Promise<void> {
  await button(page, opener).click();
  await page.getByRole('dialog').filter({ hasNotText: 'Loading…' }).waitFor();
  await show(name, page);
  await page.keyboard.press('Escape');
  await waitForHistory(page);
}

/** Opens the group of Room settings that holds the control with this label. */
export async function showSetting(page: Page, label: string): Promise<void> {
  const control = page.locator('label, legend').filter({ hasText: new RegExp(`^\\W*${label}`) });
  const group = page.getByRole('dialog').locator('details', { has: control });
  if ((await group.getAttribute('open')) === null) await group.locator('summary').click();
}

/** Skips a countdown that is on its way. Resolves once `page` shows that the race is on. */
export async function skipCountdown(site: TestSite, page: Page): Promise<void> {
  await page.getByRole('banner').getByRole('timer').waitFor();
  site.clock.skip(COUNTDOWN_MS);
  // `waitForFunction` would need eval, which the page's policy forbids.
  await page.evaluate(`new Promise((done) => {
    const check = () => document.title.includes('Go!') && done();
    new MutationObserver(check).observe(document.head, { subtree: true, childList: true, characterData: true });
    check();
  })`);
}
