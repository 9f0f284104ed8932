import { expect } from 'vitest';
import { SIZES } from '../../scripts/screens/scenes.ts';
import {
  button,
  draft,
  entry,
  guess,
  guesses,
  key,
  labels,
  race,
  seat,
  skipCountdown,
} from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

const PHONE = { viewport: SIZES.phone, isMobile: true, hasTouch: true };

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describeInChromium('typing', () => {
  test('capitals, from Caps Lock or Shift, type as usual', async ({ site }) => {
    const { page } = await race(site);
    for (const name of ['CapsLock', 'S', 'L', 'Shift+A', 'T', 'X', 'Backspace', 'E', 'Enter'])
      await page.keyboard.press(name);
    await expect.poll(() => guesses(page)).toEqual(['slate']);
  });

  test('shortcuts and keys that are not letters are left to the browser', async ({ site }) => {
    const { page } = await race(site);
    await page.evaluate(() => {
      window.taken = [];
      addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.key));
    });
    await page.keyboard.type('sl');
    const others = 'Control+r Meta+l Alt+d Control+Backspace Control+Enter F2 1 Space ; ArrowLeft Escape Tab';
    for (const name of others.split(' ')) await page.keyboard.press(name);
    expect(await draft(page)).toBe('sl');
    expect(await page.evaluate(() => window.taken)).toEqual(['s', 'l']);
  });

  test('the real Enter after on-screen keys makes one guess and no stray letter', async ({ site }) => {
    const { page } = await race(site);
    await button(page, 'Menu').click();
    await button(page, 'Close').click();
    for (const letter of 'SLATE') await key(page, letter).click();
    await page.keyboard.press('Enter');
    await expect.poll(() => guesses(page)).toEqual(['slate']);
    expect(await draft(page)).toBe('');
  });

  test('Enter twice uses one row', async ({ site, relay }) => {
    const { page } = await race(site, { baseURL: relay.url });
    relay.hold();
    await page.keyboard.type('slate\n\n');
    relay.release();
    await guess(page, 'moist');
    expect(await guesses(page)).toEqual(['slate', 'moist']);
    expect(await page.getByText('Not enough letters').count()).toBe(0);
  });

  test('no letter is lost while guesses are in flight or their tiles turn', async ({ site, relay }) => {
    const { page } = await race(site, { baseURL: relay.url, reducedMotion: 'no-preference' });
    // Animations stand still, so the tiles are turning for as long as the test takes.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    relay.hold();
    await page.keyboard.type('slate\nmoist\nfu');
    expect(await draft(page)).toBe('fu');
    expect(await guesses(page)).toEqual([]);

    relay.release();
    await expect.poll(() => guesses(page)).toEqual(['slate', 'moist']);
    await page.keyboard.type('dge\n');
    await expect.poll(() => guesses(page)).toEqual(['slate', 'moist', 'fudge']);

    // Typing on ends the turn, and every mark shows.
    await expect.poll(() => page.locator('.turning').count()).toBe(5);
    await page.keyboard.type('c');
    expect(await page.locator('.turning').count()).toBe(0);
    expect(await page.locator('.own .tile[data-mark]').count()).toBe(15);
  });

  test('a refused guess says why, costs no row and can be corrected', async ({ site }) => {
    const { page } = await race(site);
    await page.keyboard.type('slat\n');
    await page.getByRole('main').getByText('Not enough letters').waitFor();
    await page.keyboard.type('x\n');
    await page.getByRole('main').getByText('Not in the word list').waitFor();
    expect(await draft(page)).toBe('slatx');

    await page.keyboard.press('Backspace');
    await page.keyboard.type('e\n');
    await expect.poll(() => guesses(page)).toEqual(['slate']);
  });

  test('a word refused after the player has typed on is named, and the new letters stay', async ({
    site,
    relay,
  }) => {
    const { page } = await race(site, { baseURL: relay.url });
    relay.hold();
    await page.keyboard.type('slatx\nmo');
    relay.release();
    await page.getByRole('main').getByText('SLATX: Not in the word list').waitFor();
    expect(await draft(page)).toBe('mo');
  });

  test('typing a name, in the countdown or in a dialog leaves the board alone', async ({ site }) => {
    const page = await seat(site, await site.room({}), 'slate');
    await button(page, 'Start race').click();
    await entry(page).waitFor();
    await page.keyboard.type('ab');
    await skipCountdown(site, page);
    await page.keyboard.type('mo');

    for (const opener of ['Menu', 'Give up', 'Leave']) {
      await button(page, opener).click();
      await page.getByRole('dialog').waitFor();
      for (const name of ['x', 'y', 'Backspace', 'Escape']) await page.keyboard.press(name);
      await page.locator('dialog').waitFor({ state: 'detached' });
      expect(await draft(page), opener).toBe('mo');
    }
    await page.keyboard.type('ist\n');
    await expect.poll(() => guesses(page)).toEqual(['moist']);
  });

  test('Enter sends the guess after a dialog, however that was opened and closed', async ({ site }) => {
    const { page } = await race(site);
    const click = (opener) => opener.click();
    const enter = (opener) => opener.press('Enter');
    const escape = () => page.keyboard.press('Escape');
    const steps = [
      ['slate', 'Give up', click, escape],
      ['moist', 'Give up', enter, escape],
      ['fudge', 'Leave', click, () => button(page, 'Cancel').click()],
      ['whelk', 'Menu', click, () => button(page, 'Close').press('Enter')],
    ];
    for (const [word, opener, open, close] of steps) {
      await page.keyboard.type(word);
      await open(button(page, opener));
      await page.getByRole('dialog').waitFor();
      await close();
      await page.keyboard.press('Enter');
      await expect.poll(() => guesses(page)).toContain(word);
    }
  });

  test('a Cyrillic keyboard types by place', async ({ site }) => {
    const { page } = await race(site);
    const devtools = await page.context().newCDPSession(page);
    for (const [code, key] of Object.entries({ KeyS: 'ы', KeyL: 'Д' }))
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
    expect(await draft(page)).toBe('sl');
  });

  test('a slow guess and a word played before are noted just under the row, to the last', async ({
    site,
    relay,
  }) => {
    const { page } = await race(site, { baseURL: relay.url, rivals: [], settings: { maxGuesses: 4 } });
    const note = (text) => page.getByRole('main').getByText(text);
    relay.hold();
    await page.keyboard.type('slate\n');
    await note('Sending…').waitFor();
    relay.release();
    await note('Sending…').waitFor({ state: 'detached' });
    await guess(page, 'moist');
    await guess(page, 'fudge');
    await page.keyboard.type('slate\n');

    for (const size of [SIZES.phone, { width: 320, height: 568 }, { width: 568, height: 320 }]) {
      await page.setViewportSize(size);
      const [row, message] = [await entry(page).boundingBox(), await note('Already tried').boundingBox()];
      const keys = await key(page, 'Q').boundingBox();
      expect(message.y - (row.y + row.height)).toBeCloseTo(2, 0);
      expect(message.y + message.height).toBeLessThanOrEqual(size.width > size.height ? size.height : keys.y);
      expect(row.height).toBeGreaterThan(36);
    }
    expect(await guesses(page)).toEqual(['slate', 'moist', 'fudge']);
  });

  test('an on-screen key shows the best that is known of its letter', async ({ site }) => {
    const { page } = await race(site, { settings: { words: ['short'] } });
    await guess(page, 'shows');
    await guess(page, 'trips');
    expect(await labels(key(page, '[WTSZ]'))).toEqual(['W, absent', 'T, elsewhere', 'S, right place', 'Z']);
  });

  test('tapping L twice types LL with no zoom, and pinching still zooms', async ({ site }) => {
    const { page } = await race(site, PHONE);
    const devtools = await page.context().newCDPSession(page);
    const zoom = () => page.evaluate(() => visualViewport.scale);

    await key(page, 'L').tap();
    await key(page, 'L').tap();
    expect(await draft(page)).toBe('ll');
    expect(await zoom()).toBe(1);
    // Safari, unlike Chromium, zooms on a double tap unless it is told this.
    expect(await key(page, 'L').evaluate((one) => getComputedStyle(one).touchAction)).toBe('manipulation');

    const { x, y } = await centreOf(entry(page));
    for (let spread = 10; spread <= 100; spread += 10) {
      await devtools.send('Input.dispatchTouchEvent', {
        type: spread === 10 ? 'touchStart' : 'touchMove',
        touchPoints: [
          { x: x - spread, y },
          { x: x + spread, y },
        ],
      });
    }
    await expect.poll(zoom).toBeGreaterThan(1);
  });

  test('two thumbs that overlap type both letters', async ({ site }) => {
    const { page } = await race(site, PHONE);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [left, right] = [await centreOf(key(page, 'S')), await centreOf(key(page, 'L'))];

    await touch('touchStart', [left]);
    await touch('touchStart', [left, right]);
    await touch('touchEnd', []);
    await expect.poll(() => draft(page)).toBe('sl');
  });
});
