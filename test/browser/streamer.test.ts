import { expect } from 'vitest';
import { closeDialog, confirm, openHostTools } from '../support/browser-host.ts';
import { button, clipboardText, guess, heading, join, key, qrCode, race } from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

async function goLive(page) {
  await button(page, 'Menu').click();
  await page.getByLabel('Streamer mode').check();
  await closeDialog(page, 'Menu');
}

async function copiedCode(page) {
  await button(page, 'Copy link').click();
  await page.getByRole('log').getByText('Copied').waitFor();
  return (await clipboardText(page)).split('/').at(-1);
}

/** The markup, with its title and the targets of its links, and what the fields hold. */
async function everythingIn(page) {
  const values = await page.locator('input, textarea').evaluateAll((all) => all.map(({ value }) => value));
  return [await page.content(), ...values].join();
}

describeInChromium('streamer mode', () => {
  test('no code reaches a page, link or address, through a change of code and a reload', async ({ site }) => {
    const page = await site.page('/');
    const shown = [];
    page.context().on('request', (request) => request.isNavigationRequest() && shown.push(request.url()));
    page.on('framenavigated', (frame) => shown.push(frame.url()));
    const look = async (at) => {
      shown.push(at.url(), await everythingIn(at));
      expect(await qrCode(at).count()).toBe(0);
    };

    await goLive(page);
    await button(page, 'Create room').click();
    await join(page, 'Ann');
    const codes = [await copiedCode(page)];
    await look(page);

    const tools = await openHostTools(page);
    await Promise.all([page.waitForEvent('framenavigated'), confirm(page, 'Change code')]);
    await look(page);
    const [screen] = await Promise.all([
      page.context().waitForEvent('page'),
      tools.getByRole('link', { name: 'Big screen' }).click(),
    ]);
    await heading(screen, 'Starting soon').waitFor();
    await look(screen);

    await page.reload();
    codes.push(await copiedCode(page));
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'));
      document.execCommand = () => false;
    });
    await button(page, 'Copy link').click();
    await heading(page, 'Copy this').waitFor();
    await look(page);
    await button(page, 'I am not live: show the text').click();
    expect(await page.getByLabel('Text to copy').inputValue()).toContain(codes[1]);
    await closeDialog(page, 'Copy this');

    await page.getByRole('link', { name: 'Wordrace' }).click();
    await look(page);
    await page.getByRole('link', { name: 'Back to your room' }).click();
    await heading(page, 'Your room is ready').waitFor();

    expect(new Set(codes).size).toBe(2);
    expect(codes.filter((code) => shown.join().includes(code))).toEqual([]);
  });

  test('my letters are dots, and neither the keys nor a refusal give them away', async ({ site }) => {
    const { page } = await race(site, { settings: { hardMode: 'hard' } });
    await goLive(page);
    expect(new URL(page.url()).pathname).toBe('/play');
    await guess(page, 'cloak');
    await page.keyboard.type('slate\n');
    await page.getByRole('main').getByText('Use every clue so far', { exact: true }).waitFor();

    const board = await page.getByRole('list', { name: 'Your guesses' }).textContent();
    expect(board.replace(/\s/g, '')).toBe('•'.repeat(10));
    expect(await key(page, 'C').getAttribute('aria-label')).toBe('C');
  });
});
