import { expect } from 'vitest';
import { closeDialog } from '../support/browser-host.ts';
import { button, guess, hasFocus, heading, race } from '../support/browser-player.ts';
import { describeInChromium, OUTAGE, test } from '../support/browser-fixtures.ts';

/** Gives a way to read all that the live region has said from now on. */
async function listen(page) {
  await page.getByRole('log').evaluate((log) => {
    window.heard = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      window.heard.push(...added.map(({ textContent }) => textContent).filter(Boolean));
    }).observe(log, { childList: true });
  });
  return () => page.evaluate(() => window.heard);
}

describeInChromium('a screen reader', () => {
  test('hears one summary for each own guess, and each refusal', async ({ site }) => {
    const { page } = await race(site);
    const heard = await listen(page);
    await page.keyboard.type('clo\n\n');
    await page.keyboard.type('ak\n');
    await guess(page, 'crane');

    await expect
      .poll(heard)
      .toEqual([
        'Not enough letters: the word has 5',
        'Not enough letters: the word has 5',
        'CLOAK: C right place, L absent, O absent, A elsewhere, K absent. 5 guesses left.',
        'CRANE is right!',
        'You came 1st.',
      ]);
  });

  test('hears of the first rival to come close, and of those who reach the podium', async ({ site }) => {
    const { page, rivals } = await race(site, { rivals: ['Bob', 'Cy', 'Di', 'Ed'] });
    const heard = await listen(page);
    for (const rival of rivals) {
      await rival.guess('crank');
      await page.getByRole('main').getByText('is one letter away!').waitFor();
      await rival.guess('crane');
      await page.getByRole('main').getByText('is one letter away!').waitFor({ state: 'detached' });
    }
    await page.getByRole('img', { name: 'Ed: 4th' }).waitFor();
    expect(await heard()).toEqual([
      'Bob is one letter away!',
      'Bob came 1st.',
      'Cy came 2nd.',
      'Di came 3rd.',
    ]);
  });

  test('hears of a rival’s new name, but not who is who when the names are hidden', async ({ site }) => {
    const { room, page, rivals } = await race(site);
    const heard = await listen(page);
    await rivals[0].rename('Robert');
    await expect.poll(heard).toEqual(['Bob is now Robert.']);
    const host = await site.player(room.code, 'Ann', room.token);
    await host.send('configure', { settings: { generatedNames: true } });
    await rivals[0].leave();
    await expect.poll(async () => (await heard()).at(-1)).toMatch(/ left\.$/);
    expect(await heard()).toHaveLength(2);
  });

  test('hears who leaves and of an outage, even in a dialog, and none of it is left on the next page', async ({
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(OUTAGE);
    const { page, rivals } = await race(site);
    const heard = await listen(page);
    await rivals[0].leave();
    await expect.poll(heard).toEqual(['Bob left.']);
    await button(page, 'Menu').click();
    const log = page.getByRole('dialog').getByRole('log');
    await site.stopServer();
    await log.getByText('Reconnecting…').waitFor();
    await site.open();
    await log.getByText('Connected again.').waitFor();
    await closeDialog(page, 'Menu');

    await page.getByRole('link', { name: 'Wordrace' }).click();
    await button(page, 'Create room').waitFor();
    expect(await page.getByRole('log').textContent()).toBe('');
  });

  test('is told what a question means as it opens', async ({ site }) => {
    const { page } = await race(site);
    await button(page, 'Give up').click();
    const said = await page.getByRole('dialog').evaluate((one) => one.ariaDescribedByElements[0].textContent);
    expect(said).toContain('no points');
  });

  test('is taken to the verdict, with the answer, when the round ends', async ({ site }) => {
    const { page } = await race(site);
    site.clock.skip(180_000);
    const verdict = heading(page, 'Nobody got it');
    await expect.poll(() => hasFocus(verdict)).toBe(true);
    expect(await verdict.evaluate((one) => one.ariaDescribedByElements[0].textContent)).toContain('CRANE');
  });
});
