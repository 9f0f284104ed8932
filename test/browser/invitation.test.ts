import { expect, vi } from 'vitest';
import { button, clipboardText, seat } from '../support/browser-player.ts';
import { describeInChromium, LAN_HOST, test } from '../support/browser-fixtures.ts';

// The machine may have no network of its own. This address is only ever read.
vi.mock('node:os', async (original) => ({
  ...(await original()),
  networkInterfaces: () => ({ wlan0: [{ family: 'IPv4', address: '192.0.2.7', internal: false }] }),
}));

const link = (page, name) => page.getByRole('textbox', { name }).inputValue();

describeInChromium('the invitation', () => {
  test.for([
    ['localhost', '192.0.2.7'],
    [LAN_HOST, LAN_HOST],
  ])('opened at %s, it sends friends to %s', async ([openedAt, friendsUse], { site }) => {
    await site.stopServer();
    await site.open({ host: '0.0.0.0', publicUrl: undefined });
    const { port } = new URL(site.url);
    const room = await site.room({});
    const page = await seat(site, room, 'Ann', { baseURL: `http://${openedAt}:${port}` });

    expect(await link(page, 'Room link')).toBe(`http://${friendsUse}:${port}/r/${room.code}`);
    expect(await link(page, 'Watch link')).toBe(`http://${friendsUse}:${port}/w/${room.watchCode}`);
  });

  test('it can be sent one tap from the home page, before the host has a name', async ({ site }) => {
    const page = await site.page('/');
    const lookedUp = page.waitForResponse(/\/api\/rooms\/\w+$/);
    await button(page, 'Create room').click();
    await (await lookedUp).finished();
    await button(page, 'Copy link').click();
    const { pathname } = new URL(page.url());
    await expect.poll(() => clipboardText(page)).toBe(`https://race.example.com${pathname}`);
  });

  test('it is copied and shared under the public address', async ({ site }) => {
    const room = await site.room({});
    const page = await seat(site, room, 'Ann');
    const url = `https://race.example.com/r/${room.code}`;
    await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
    await page.reload();

    await button(page, 'Copy link').click();
    await expect.poll(() => clipboardText(page)).toBe(url);
    await button(page, 'Share').click();
    await expect.poll(() => page.evaluate(() => window.shared)).toMatchObject({ url });
  });
});
