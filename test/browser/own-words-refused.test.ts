import { expect } from 'vitest';
import { showSetting } from '../../scripts/screens/actions.ts';
import { lobby } from '../support/browser-host.ts';
import { button, texts } from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

describeInChromium('a word of the host’s that the server refuses', () => {
  test('is named and left out, and the rest can be used', async ({ site }) => {
    const { host } = await lobby(site, { guests: [], settings: { words: [] } });
    await button(host, 'Room settings').click();
    await button(host, 'Use your own words').click();
    await host.getByLabel('Paste words').fill('orbit\nwetback\nmeteor');
    await button(host, 'Use these words').click();

    expect(await host.getByRole('alert').textContent()).toContain('“wetback” is not allowed');
    const leftOut = host.getByRole('list', { name: 'Left out' }).getByRole('listitem');
    expect(await texts(leftOut)).toEqual(['Line 2: wetback (Not allowed)']);
    await button(host, 'Use these words').click();
    await host.getByText('2 words of your own left').waitFor();
  });

  test('in another language keeps the room in its own', async ({ site }) => {
    const { host } = await lobby(site, { guests: [], settings: { language: 'es', words: ['wetback'] } });
    await button(host, 'Room settings').click();
    await showSetting(host, 'Language of the words');
    await host.getByLabel('Language of the words').selectOption('English');
    await host.getByRole('alert').waitFor();
    expect(await host.getByLabel('Language of the words').inputValue()).toBe('es');
  });
});
