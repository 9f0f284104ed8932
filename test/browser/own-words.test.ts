import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { store } from '../../scripts/screens/scenes/home-scenes.ts';
import { lobby } from '../support/browser-host.ts';
import { button, guess, join, start, texts } from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

const listed = (page, name) => texts(page.getByRole('list', { name }).getByRole('listitem'));

async function openOwnWords(site) {
  const { host } = await lobby(site, { guests: [], settings: { words: [] } });
  await button(host, 'Room settings').click();
  await button(host, 'Use your own words').click();
  return host;
}

describeInChromium('the host’s own words', () => {
  test('a pasted list is previewed with reasons, and its first word is played', async ({ site }) => {
    const host = await openOwnWords(site);
    await host.getByLabel('Paste words').fill('Animals\nTiger\nZebra');
    await host.getByRole('switch', { name: 'The first row is a header' }).click();
    expect(await listed(host, 'Taken')).toEqual(['Tiger', 'Zebra']);

    await host.getByLabel('Paste words').clear();
    await host.getByLabel('Paste words').fill('Week 3 spellings\n\n1. Café\n2. ox\n3. PLANET\n4. planet');
    expect(await listed(host, 'Taken')).toEqual(['Café', 'planet']);
    expect(await listed(host, 'Left out')).toEqual([
      expect.stringMatching(/^Line 4: ox \(.+\)$/),
      expect.stringMatching(/^Line 6: planet \(.+\)$/),
      expect.stringMatching(/^Line 1: Week 3 spellings \(.+\)$/),
    ]);
    await host.getByText('"Café" is typed as "cafe".').waitFor();

    await button(host, 'Use these words').click();
    await host.getByText('2 words of your own left').waitFor();
    await button(host, 'Done').click();
    await start(site, host);
    await guess(host, 'cafe');
    expect(await host.getByText('The host’s word was').textContent()).toContain('Café');
  });

  test('a table is corrected, edited, kept, saved, exported, imported and played', async ({ site }) => {
    const host = await openOwnWords(site);
    const rows = () =>
      listed(host, 'Words and clues').then((all) => all.map((row) => row.replace(/\s+/g, ' ').trim()));
    await host.getByLabel('Paste words').fill('Frozen,Meaning\nglace,ice\nnuage,cloud\npluie,rain');
    expect(await listed(host, 'Taken')).toEqual(['glace: ice', 'nuage: cloud', 'pluie: rain']);
    await button(host, 'Words in column 2').click();
    await host.getByRole('switch', { name: 'The first row is a header' }).click();
    await host.reload();
    await button(host, 'Room settings').click();
    await button(host, 'Use your own words').click();
    await expect
      .poll(() => listed(host, 'Taken'))
      .toEqual(['Meaning: Frozen', 'ice: glace', 'cloud: nuage', 'rain: pluie']);

    await button(host, 'Edit').click();
    await host.getByRole('button', { name: '1 Meaning' }).click();
    await button(host, 'Remove').click();
    await host.getByRole('button', { name: '3 rain' }).click();
    await host.getByLabel('Clue', { exact: true }).fill('=It rains');
    await host.getByText('The clue for "rain" contains the word.').waitFor();
    await button(host, 'Move up').press('Enter');
    await host.getByText('Moved to place 2 of 3.').waitFor();
    await host.keyboard.press('Enter');
    await host.getByText('Moved to place 1 of 3.').waitFor();
    await host.getByLabel('Language of the list').selectOption('Spanish');
    await button(host, 'Save list').click();
    await host.getByLabel('Name of the list').fill('Water');
    await button(host, 'Save').click();

    await host.goto('/');
    await button(host, 'Saved lists').click();
    const [download] = await Promise.all([host.waitForEvent('download'), button(host, 'Export').click()]);
    const file = {
      name: download.suggestedFilename(),
      mimeType: 'text/csv',
      buffer: readFileSync(await download.path()),
    };
    await button(host, 'Delete').click();
    await button(host, 'Delete list').click();
    await host.getByText('no saved lists').waitFor();
    await host.getByLabel('Import a list').setInputFiles(file);
    await button(host, 'Edit').click();
    expect(await rows()).toEqual(['1 rain =It rains', '2 ice glace', '3 cloud nuage']);
    await button(host, 'Save list').click();
    await button(host, 'Save').click();
    await host.getByText('3 words, Spanish').waitFor();
    await button(host, 'Start a room').click();
    await join(host, 'Ann');
    await host.getByText('3 words from the host').waitFor();

    await host.goto('/');
    await button(host, 'Saved lists').click();
    await button(host, 'Set as homework').click();
    await button(host, 'Create league').click();
    await button(host, 'League settings').click();
    await button(host, 'Rules and words').click();
    await host.getByText('3 words of your own left').waitFor();
    for (const name of ['Private', 'Fewest guesses'])
      expect(await host.getByRole('radio', { name }).isChecked()).toBe(true);
  });

  test('a Spanish table gives a class its ñ and a round for each word, and its teacher can sit out', async ({
    site,
  }) => {
    const { host } = await lobby(site, { guests: [], settings: { words: [] } });
    await button(host, 'Room settings').click();
    await button(host, /^Classroom/).click();
    await host.getByRole('button', { name: 'Classroom', pressed: true }).waitFor();
    await button(host, 'Use your own words').click();
    await host.getByLabel('Paste words').fill('Español;Inglés\nel niño;boy\nárbol;tree');
    await host.getByLabel('Language of the list').selectOption('Spanish');
    expect(await listed(host, 'Taken')).toEqual(['niño: boy', 'árbol: tree']);
    await button(host, 'Use these words').click();
    await host.getByRole('dialog').getByText('words in Spanish · 2 rounds').waitFor();
    await host.getByLabel('Run the room without playing').click();
    await host.getByText('not racing').waitFor();
  });

  test('streamer mode hides a list until the host asks for it', async ({ site }) => {
    const host = await openOwnWords(site);
    await host.getByLabel('Paste words').fill('orbit - a path\nox');
    await store(host, 'preferences', { streamer: true });
    await host.reload();
    await button(host, 'Room settings').click();
    await button(host, 'Use your own words').click();
    await host.getByText('1 word taken, 1 left out').waitFor();
    expect(await host.getByRole('region', { name: 'Preview' }).textContent()).not.toMatch(/orbit|path|ox/);
    expect(
      await host.getByLabel('Paste words').evaluate((box) => getComputedStyle(box).webkitTextSecurity),
    ).toBe('disc');
    await host.getByRole('switch', { name: 'Show the words' }).click();
    expect(await listed(host, 'Taken')).toEqual(['orbit: a path']);
  });

  test('a spreadsheet’s UTF-16 file is read, and its words can be cleared again', async ({ site }) => {
    const host = await openOwnWords(site);
    await button(host, 'Use these words').click();
    expect(await host.getByRole('alert').textContent()).toContain('at least one word');

    await host.getByLabel('Or choose a .txt or .csv file').setInputFiles({
      name: 'space.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('\ufeffWord;Week\r\n"Orbit";1\r\n"Météor";2\r\n', 'utf16le'),
    });
    await expect.poll(() => listed(host, 'Taken')).toEqual(['Orbit', 'Météor']);
    await button(host, 'Use these words').click();
    await host.getByText('2 words of your own left').waitFor();
    await button(host, 'Clear words').click();
    await host.getByRole('dialog').getByText('5 letters').waitFor();
  });
});
