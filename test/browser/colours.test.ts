import { expect } from 'vitest';
import { showSetting } from '../../scripts/screens/actions.ts';
import { THEMES } from '../../scripts/screens/scenes.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';
import { lobby } from '../support/browser-host.ts';
import { button, dialog } from '../support/browser-player.ts';

/** The share of a control's pixels that differ by 3 to 1 from what lies behind it. */
async function inkOf(control) {
  const picture = await control.screenshot();
  return control.evaluate(
    async (_, bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const greys = Array.from({ length: data.length / 4 }, (_, pixel) =>
        [0.2126, 0.7152, 0.0722].reduce(
          (sum, share, part) => sum + share * (data[pixel * 4 + part] / 255) ** 2.2,
          0.05,
        ),
      );
      // The controls have round corners, so the first pixel is what lies behind.
      return greys.filter((grey) => Math.max(grey / greys[0], greys[0] / grey) >= 3).length / greys.length;
    },
    [...picture],
  );
}

describeInChromium('the colours of the page', () => {
  test('stand when the browser darkens pages', async ({ site }) => {
    // A phone darkens pages only while its own theme is dark.
    const page = await site.page('/', undefined, { colorScheme: 'dark' });
    await button(page, 'Menu').click();
    await page.getByRole('radio', { name: 'Light' }).check();
    await page.evaluate(() => document.fonts.ready);
    const before = await page.screenshot();
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    expect((await page.screenshot()).equals(before)).toBe(true);
  });

  test(
    'show a control that is on as filled, and one that is off as hollow',
    { timeout: 120_000 },
    async ({ site }) => {
      const { host } = await lobby(site);
      await button(host, 'Room settings').click();
      const settings = dialog(host, 'Room settings');
      await showSetting(host, 'Blind');
      await settings.getByRole('switch', { checked: false }).first().click();
      const kinds = {
        switch: (checked) => settings.getByRole('switch', { checked }),
        choice: (checked) => settings.locator('label').filter({ has: host.getByRole('radio', { checked }) }),
      };

      for (const theme of THEMES) {
        for (const contrast of ['normal', 'high', 'forced']) {
          await host.emulateMedia({
            colorScheme: theme,
            forcedColors: contrast === 'forced' ? 'active' : 'none',
          });
          await host.locator(`html[data-theme=${theme}]`).waitFor();
          await host.evaluate((value) => (document.documentElement.dataset.contrast = value), contrast);
          for (const [kind, find] of Object.entries(kinds)) {
            const where = `${kind}, ${theme}, ${contrast}`;
            expect.soft(await inkOf(find(true).first()), `on: ${where}`).toBeGreaterThan(0.5);
            expect.soft(await inkOf(find(false).first()), `off: ${where}`).toBeLessThan(0.35);
          }
        }
      }
    },
  );

  test('dim the page behind a dialog where a backdrop inherits nothing, as in Chrome 111', async ({
    site,
  }) => {
    const page = await site.page('/');
    await button(page, 'Menu').click();
    const backdrop = () =>
      page.getByRole('dialog').evaluate((open) => getComputedStyle(open, '::backdrop').backgroundColor);
    const before = await backdrop();
    await page.evaluate(() => {
      const names = [...document.documentElement.computedStyleMap().keys()].filter((name) =>
        name.startsWith('--'),
      );
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`@layer { ::backdrop { ${names.map((name) => `${name}: initial;`).join('')} } }`);
      document.adoptedStyleSheets = [sheet];
    });
    expect(before).not.toBe('rgba(0, 0, 0, 0)');
    expect(await backdrop()).toBe(before);
  });
});
