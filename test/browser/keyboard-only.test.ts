import { expect } from 'vitest';
import {
  ANSWER,
  button,
  draft,
  guess,
  hasFocus,
  heading,
  key,
  race,
  runningTable,
  skipCountdown,
} from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

const MAX_TABS = 60;

/** Tabs to a control, checks that the focus shows, and presses it. */
async function press(control, name = 'Enter') {
  const { keyboard } = control.page();
  for (let tabs = 0; !(await hasFocus(control)); tabs++) {
    expect(tabs, `Tab never reaches ${control}`).toBeLessThan(MAX_TABS);
    await keyboard.press('Tab');
  }
  expect(await control.evaluate((one) => getComputedStyle(one).outlineStyle)).not.toBe('none');
  await keyboard.press(name);
}

describeInChromium('by keyboard alone', () => {
  test('a room is made, two rounds are played and the room is left', async ({ site }) => {
    const page = await site.page('/');
    await press(button(page, 'Create room'));
    await expect.poll(() => hasFocus(page.getByLabel('Your name'))).toBe(true);
    await page.keyboard.type('Ann\n');
    await press(button(page, 'Start race'));
    await skipCountdown(site, page);
    // None of these can be drawn as the answer.
    for (const word of ['xylyl', 'oxlip', 'fjeld', 'crwth', 'zloty', 'qophs']) await guess(page, word);

    await press(button(page, 'Race again'), 'Space');
    await skipCountdown(site, page);
    await press(button(page, 'Give up'));
    await press(button(page.getByRole('dialog'), 'Give up'));
    await heading(page, 'Table after 2 rounds').waitFor();
    expect(await runningTable(page)).toEqual(['1 Ann 0 0']);
    await press(button(page, 'Leave'));
    await heading(page, 'You left the room').waitFor();
  });

  test('a dialog that begins with a field can be typed into at once', async ({ site }) => {
    const page = await site.page('/');
    await press(button(page, 'Start a league'));
    await expect.poll(() => hasFocus(page.getByLabel('Title'))).toBe(true);
    await page.keyboard.type('Cousins\n');
    await heading(page, 'Cousins').waitFor();
  });

  test('on-screen keys take Enter and Space, once each', async ({ site }) => {
    const { page } = await race(site);
    await press(key(page, 'Q'));
    for (const name of ['ArrowRight', 'Space']) await page.keyboard.press(name);
    expect(await draft(page)).toBe('qw');
  });

  test('the on-screen keys are one Tab stop, and the arrows move among them', async ({ site }) => {
    const { page } = await race(site);
    await press(key(page, 'Q'), 'ArrowUp');
    const path = { ArrowLeft: 'Q', ArrowDown: 'A', ArrowRight: 'S', ArrowUp: 'W' };
    for (const [arrow, letter] of Object.entries(path)) {
      await page.keyboard.press(arrow);
      expect(await hasFocus(key(page, letter))).toBe(true);
    }
    await page.keyboard.press('Shift+Tab');
    expect(await page.getByRole('group', { name: 'Keyboard' }).locator(':focus').count()).toBe(0);
    await page.keyboard.press('Tab');
    expect(await hasFocus(key(page, 'W'))).toBe(true);
  });

  test('closing a dialog gives the focus back to its button', async ({ site }) => {
    const { page } = await race(site);
    await press(button(page, 'Menu'));
    await page.keyboard.press('Escape');
    await expect.poll(() => hasFocus(button(page, 'Menu'))).toBe(true);
    await press(button(page, 'Give up'));
    await press(button(page, 'Cancel'));
    await expect.poll(() => hasFocus(button(page, 'Give up'))).toBe(true);
    await guess(page, ANSWER);
  });

  test('the focus stays on the page when giving up takes its button away', async ({ site }) => {
    const { page } = await race(site);
    await press(button(page, 'Give up'));
    await press(button(page.getByRole('dialog'), 'Give up'));
    await heading(page, 'Not this time').waitFor();
    await expect.poll(() => page.getByRole('main').locator(':focus').count()).toBe(1);
  });
});
