import { expect } from 'vitest';
import { ANSWER, guess, guesses, labels, race, rivalBoards } from '../support/browser-player.ts';
import { describeInChromium, OUTAGE, test } from '../support/browser-fixtures.ts';

/** Whether a canvas has a pixel in a token's colour. */
function hasColour(canvas, token) {
  canvas.style.color = `var(--${token})`;
  const wanted = getComputedStyle(canvas).color.match(/\d+/g).map(Number);
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.some((_, at) => at % 4 === 0 && wanted.every((value, part) => data[at + part] === value));
}

describeInChromium('a large field', () => {
  test('is drawn on a canvas that follows the race, the theme and the scroll, and is read out whole', async ({
    site,
  }) => {
    const names = Array.from({ length: 20 }, (_, index) => `Rival ${index}`);
    const viewport = { width: 390, height: 844 };
    const { page, rivals } = await race(site, { rivals: names, viewport, deviceScaleFactor: 2 });
    const wall = page.getByRole('region', { name: 'Rivals' });
    const shows = (token) => wall.locator('canvas').evaluate(hasColour, token);
    await expect.poll(() => shows('sunken')).toBe(true);
    expect(await shows('right')).toBe(false);

    await rivals[0].guess(ANSWER);
    await rivals[19].guess('cloak');
    await guess(page, 'moist');
    expect(await guesses(page)).toEqual(['moist']);
    await expect
      .poll(() => labels(rivalBoards(page)))
      .toEqual([
        expect.stringMatching(/^Rival 0: 1st/),
        ...names.slice(1, -1).map((name) => `${name}: 0 of 6 guesses`),
        'Rival 19: 1 of 6 guesses, the last with 1 right place and 1 elsewhere',
      ]);
    // The closest racer is drawn first, and the solver last.
    await expect.poll(() => shows('right')).toBe(true);
    expect(await shows('silver')).toBe(false);
    await rivals[1].guess(ANSWER);
    await wall.evaluate((one) => one.scrollTo(one.scrollWidth, 0));
    await expect.poll(() => shows('silver')).toBe(true);

    await page.emulateMedia({ colorScheme: 'dark' });
    await page.locator('[data-theme=dark]').waitFor();
    await expect.poll(() => shows('surface')).toBe(true);

    await page.emulateMedia({ forcedColors: 'active' });
    await wall.getByText('Rival').first().waitFor();
    expect(await wall.locator('canvas').count()).toBe(0);
  });

  test('gets the animals that did not load during an outage', async ({ site, expectedErrors }) => {
    expectedErrors.push(OUTAGE);
    const names = Array.from({ length: 20 }, (_, index) => `Rival ${index}`);
    const { page } = await race(site, { rivals: names, viewport: { width: 390, height: 844 } });
    await page.route('**/characters/*', (route) => route.abort());
    await page.reload();
    const canvas = page.getByRole('region', { name: 'Rivals' }).locator('canvas');
    await expect.poll(() => canvas.evaluate(hasColour, 'sunken')).toBe(true);
    const drawing = () => canvas.evaluate((one) => one.toDataURL());
    const widths = () => page.locator('img.avatar').evaluateAll((all) => all.map((one) => one.naturalWidth));
    await page.evaluate(() => document.fonts.ready);
    const blank = await drawing();
    expect(await widths()).toContain(0);

    await page.unroute('**/characters/*');
    await expect.poll(widths, { timeout: 20_000 }).not.toContain(0);
    await expect.poll(drawing, { timeout: 20_000 }).not.toBe(blank);
  });

  test('of 50 rivals runs as one pack, in team colours, until the player has finished', async ({ site }) => {
    const names = Array.from({ length: 50 }, (_, index) => `Rival ${index}`);
    const viewport = { width: 1366, height: 768 };
    const settings = { teams: 2 };
    const { page, rivals } = await race(site, { rivals: names, settings, viewport, deviceScaleFactor: 2 });
    const track = page.getByRole('img', { name: /^The track/ });
    const shows = (token) => track.locator('canvas').evaluate(hasColour, token);

    await rivals[0].guess(ANSWER);
    await rivals[1].guess(ANSWER);
    await track.and(page.getByLabel('2 of 51')).waitFor();
    await expect.poll(async () => [await shows('team-0'), await shows('team-1')]).toEqual([true, true]);
    expect(await shows('team-2')).toBe(false);
    expect(await track.locator('.lane bdi').allTextContents()).toEqual(['Ann']);

    await guess(page, ANSWER);
    await track.locator('.lane', { hasText: 'Rival 0' }).waitFor();
    expect(await track.locator('canvas').count()).toBe(0);
  });
});
