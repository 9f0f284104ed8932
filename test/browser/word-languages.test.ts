import { expect } from 'vitest';
import { showSetting } from '../../scripts/screens/actions.ts';
import { button, heading, join, skipCountdown } from '../../scripts/screens/actions.ts';
import { SIZES } from '../../scripts/screens/scenes.ts';
import { animalOfName } from '../../shared/languages/generated-names.ts';
import { deNames } from '../../shared/languages/de/names.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';
import { draft } from '../support/browser-player.ts';

/** Playwright's keyboard has only the keys of a US one. */
const press = (page, ...events) =>
  page.evaluate((inits) => {
    for (const init of inits) {
      const options = {
        bubbles: true,
        cancelable: true,
        ...(typeof init === 'string' ? { key: init } : init),
      };
      document.activeElement.dispatchEvent(
        options.data
          ? new CompositionEvent('compositionend', options)
          : new KeyboardEvent('keydown', options),
      );
    }
  }, events);

async function chooseLanguage(page, name) {
  await button(page, 'Race in another language').click();
  await button(page, name).click();
}

describeInChromium('words in other languages', () => {
  test('a room is set to German, says so, takes every way of typing, and shows the spelling', async ({
    site,
  }) => {
    const room = await site.room({});
    const page = await site.page(`/r/${room.code}`, room);
    const lists = [];
    page.context().on('request', (request) => /\.txt/.test(request.url()) && lists.push(request.url()));
    await page.setViewportSize(SIZES.small);
    await join(page, 'Ann');
    await button(page, 'Room settings').click();
    await showSetting(page, 'Language of the words');
    await page.getByLabel('Language of the words').selectOption('German');
    await page.getByText('words in German').first().waitFor();
    await page.getByRole('button', { name: /^Classic/ }).click();
    await page.getByRole('button', { name: /own words/i }).click();
    await page.getByLabel(/Paste words/).fill('Größe');
    await button(page, 'Use these words').click();
    await page.getByText('1 word of your own left').waitFor();
    await button(page, 'Done').click();

    const guest = await site.page(`/r/${room.code}`);
    await guest.getByText('The words are in German.').waitFor();
    const suggested = await guest.getByLabel('Your name').inputValue();
    expect(suggested).toContain(deNames.animals[animalOfName(suggested)]);

    await button(page, 'Start race').click();
    await skipCountdown(site, page);
    for (const name of ['Q', 'Ü', 'Ä']) {
      const { x, width } = await button(page, name).boundingBox();
      expect([name, x >= 0, x + width <= 320, width >= 24]).toEqual([name, true, true, true]);
    }
    await press(page, 'g', 'r', { key: 'o', isComposing: true }, { data: 'o\u0308' });
    await press(page, { key: 'ß', ctrlKey: true, altKey: true }, { key: 'd', altKey: true }, 'Dead', 'é');
    await expect.poll(() => draft(page)).toBe('grösse');
    expect(await page.locator('.tile.typed').first().getAttribute('lang')).toBe('de');
    await press(page, 'Enter');
    await page.locator('#answer [lang=de]', { hasText: 'Größe' }).waitFor();
    expect(lists).toEqual([]);

    await page.getByRole('button', { name: /Replay/ }).click();
    await page.getByRole('dialog').getByText('Größe', { exact: true }).first().waitFor();
    await expect.poll(() => lists.length).toBe(2);
    for (const list of lists) expect(await (await fetch(list)).text()).toContain('ä');
  });

  test('the daily race and Play now keep a chosen language, and a link brings its own', async ({ site }) => {
    const page = await site.page('/daily?words=es');
    await page.getByText('The words are in Spanish.').waitFor();
    await button(page, 'Start race').click();
    await skipCountdown(site, page);
    await button(page, 'Ñ').waitFor();
    await button(page, 'Give up').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
    await page.getByText('Streak', { exact: true }).waitFor();

    await chooseLanguage(page, 'French');
    await page.getByText('The words are in French.').waitFor();
    await page.reload();
    await page.getByText('The words are in French.').waitFor();
    await chooseLanguage(page, 'Spanish');
    await page.getByText('Streak', { exact: true }).waitFor();

    await page.goto(`${site.url}/play-now`);
    await page.getByText(/words\sin\sSpanish/).waitFor();
    await chooseLanguage(page, 'Portuguese');
    await page.getByText(/words\sin\sPortuguese/).waitFor();
    await heading(page, 'The race is about to start');
  });
});
