import { expect } from 'vitest';
import { waitForHistory } from '../../scripts/screens/actions.ts';
import { HOUR_MS } from '../../server/game/kinds/lives.ts';
import { closeDialog, confirm, openHostTools } from '../support/browser-host.ts';
import { button, dialog, draft, guess, guesses, heading, join, start } from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

/** A lobby with the home page one step behind it. */
async function lobbyFromHome(site) {
  const page = await site.page('/');
  await button(page, 'Create room').click();
  return join(page, 'Ann');
}

const openDialogs = (page) => page.locator('dialog[open] h2').allInnerTexts();

async function expectHomeOneStepBack(page) {
  await waitForHistory(page);
  await page.goBack();
  await button(page, 'Create room').waitFor();
  expect(new URL(page.url()).pathname).toBe('/');
}

describeInChromium('Back with a dialog open', () => {
  test('closes it, and the race goes on with the letters typed so far', async ({ site }) => {
    const page = await lobbyFromHome(site);
    await start(site, page);
    await guess(page, 'xylyl');
    await page.keyboard.type('sl');
    const typed = await draft(page);

    await button(page, 'Menu').click();
    await page.goBack();
    await expect.poll(() => openDialogs(page)).toEqual([]);
    expect([await guesses(page), await draft(page)]).toEqual([['xylyl'], typed]);
    await expectHomeOneStepBack(page);
  });

  test('leaves the tab with the title of what the page shows by then', async ({ site }) => {
    const page = await lobbyFromHome(site);
    await start(site, page);
    await button(page, 'Menu').click();
    site.clock.skip(HOUR_MS);
    await expect.poll(() => page.title()).toMatch(/^Results/);
    await page.goBack();
    const devTools = await page.context().newCDPSession(page);
    const tabTitle = async () => {
      const { entries, currentIndex } = await devTools.send('Page.getNavigationHistory');
      return entries[currentIndex].title;
    };
    await expect.poll(tabTitle).toMatch(/^Results/);
  });

  test.for([
    ['Host tools', 'Change code', 'Change the room code?'],
    ['Room settings', 'Use your own words', 'Your own words'],
  ])('closes only the one on top of %s', async ([under, opener, over], { site }) => {
    const page = await lobbyFromHome(site);
    const address = page.url();
    await button(page, under).click();
    await button(page, opener).click();
    await expect.poll(() => openDialogs(page)).toEqual([under, over]);

    await page.goBack();
    await expect.poll(() => openDialogs(page)).toEqual([under]);
    await page.goBack();
    await expect.poll(() => openDialogs(page)).toEqual([]);
    expect(page.url()).toBe(address);
    await expectHomeOneStepBack(page);
  });

  test('closes one that took the place of another', async ({ site }) => {
    const page = await lobbyFromHome(site);
    await button(page, 'Menu').click();
    await button(page, 'My record').click();
    await dialog(page, 'My record').waitFor();
    await page.goBack();
    await expect.poll(() => openDialogs(page)).toEqual([]);
    await expectHomeOneStepBack(page);
  });
});

describeInChromium('a dialog costs Back no step', () => {
  test.for([
    ['its button', (page) => closeDialog(page, 'Menu')],
    ['Escape', (page) => page.keyboard.press('Escape')],
    ['a reload', (page) => page.reload()],
  ])('once %s has closed it', async ([, close], { site }) => {
    const page = await lobbyFromHome(site);
    await button(page, 'Menu').click();
    await close(page);
    await heading(page, 'Your room is ready').waitFor();
    await expect.poll(() => openDialogs(page)).toEqual([]);
    await expectHomeOneStepBack(page);
  });

  test('after Forward has stepped to where it was', async ({ site }) => {
    const page = await lobbyFromHome(site);
    await button(page, 'Menu').click();
    await page.goBack();
    await page.goForward();
    await expectHomeOneStepBack(page);
  });

  test('once the start of a round has closed it', async ({ site }) => {
    const room = await site.room({});
    const host = await site.player(room.code, 'Bob', room.token);
    const page = await site.page('/');
    await page.getByLabel('Have a room code?').fill(room.code);
    await button(page, 'Go to room').click();
    await join(page, 'Ann');
    await button(page, 'Menu').click();
    await host.start();
    await expect.poll(() => openDialogs(page)).toEqual([]);
    await expectHomeOneStepBack(page);
  });
});

describeInChromium('an address that changes under a dialog', () => {
  test('keeps the new code after Back and a reload', async ({ site }) => {
    const page = await lobbyFromHome(site);
    const old = page.url();
    await openHostTools(page);
    await confirm(page, 'Change code');
    await page.waitForFunction((was) => location.href !== was && history.state.dialogs === 1, old);
    const changed = page.url();
    expect(await openDialogs(page)).toEqual(['Host tools']);

    await page.goBack();
    await expect.poll(() => openDialogs(page)).toEqual([]);
    await page.reload();
    await heading(page, 'Your room is ready').waitFor();
    expect(page.url()).toBe(changed);
    await expectHomeOneStepBack(page);
  });

  test('never shows a streamer’s code again', async ({ site }) => {
    const page = await lobbyFromHome(site);
    await button(page, 'Menu').click();
    await page.getByLabel('Streamer mode').check();
    await page.waitForFunction(() => location.pathname === '/play' && history.state.dialogs === 1);
    const shown = new Set();
    page.on('framenavigated', (frame) => shown.add(new URL(frame.url()).pathname));

    await page.goBack();
    await expect.poll(() => openDialogs(page)).toEqual([]);
    await expectHomeOneStepBack(page);
    expect([...shown]).toEqual(['/play', '/']);
  });
});
