import { expect } from 'vitest';
import { showSetting } from '../../scripts/screens/actions.ts';
import { lobby } from '../support/browser-host.ts';
import {
  ANSWER,
  button,
  entry,
  guess,
  join,
  playerList,
  seat,
  start,
  texts,
} from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

const rules = async (page) =>
  (
    await page
      .getByText(/ guesses ·/)
      .first()
      .locator('..')
      .textContent()
  ).trim();

describeInChromium('room settings', () => {
  test('a preset and each change after it reach a guest and a spectator at once', async ({ site }) => {
    const { room, host } = await lobby(site, { guests: [], settings: { words: [] } });
    const guest = await seat(site, { code: room.code }, 'Bob');
    const spectator = await site.page(`/w/${room.watchCode}`);
    const everyoneSees = async (text) => {
      for (const page of [guest, spectator]) await expect.poll(() => rules(page)).toBe(text);
    };
    expect(await button(guest, 'Room settings').count()).toBe(0);

    await button(host, 'Room settings').click();
    await button(host, /^Party/).click();
    await everyoneSees('5 rounds · 5 letters · 6 guesses · 2:00 on the clock · 30 s last call · peek');
    await button(host, /^Knockout/).click();
    await everyoneSees('Knockout, 25% cut · 5 letters · 6 guesses · 2:00 on the clock · 60 s last call');
    await expect
      .poll(() => texts(host.getByRole('button', { pressed: true })))
      .toEqual(['Knockout Last one in wins']);

    const groups = () => texts(host.getByRole('dialog').locator('summary'));
    expect(await groups()).toEqual([
      'Match Knockout, 25% cut',
      'Time 2:00 on the clock · 60 s last call',
      'Words and guesses',
      'What players see',
    ]);
    expect(await host.getByRole('radio').count()).toBe(0);

    const choose = async (label, name) => {
      await showSetting(host, label);
      await host.getByRole('group', { name: label, exact: true }).getByLabel(name).click();
    };
    await choose('Format', 'Points');
    await host.getByLabel('Rounds').selectOption('2');
    await showSetting(host, 'Time limit');
    await host.getByLabel('Time limit').selectOption('0:30');
    await everyoneSees('2 rounds · 5 letters · 6 guesses · 0:30 on the clock');
    await expect
      .poll(() => texts(host.getByLabel('Last call').locator('option')))
      .toEqual(['None', '0:10', '0:20']);
    await host.getByLabel('Time limit').selectOption('None');
    await choose('Who wins a round', 'Fewest guesses');
    await choose('Letters', '7');
    await choose('Guesses', '10');
    await choose('Hard mode', 'Ultra');
    await host.locator('summary', { hasText: 'What players see' }).press('Enter');
    await host.keyboard.press('Tab');
    await host.keyboard.press('Space');
    await everyoneSees(
      '2 rounds · 7 letters · 10 guesses · no time limit · ultra-hard mode · fewest guesses wins · blind',
    );

    await button(host, 'Done').click();
    await start(site, host, guest);
    expect(await entry(guest).getAttribute('aria-label')).toContain('7 letters');
  });

  test('under the results, the rules are marked as those of the next race', async ({ site }) => {
    const { host } = await lobby(site, { guests: [] });
    expect(await rules(host)).not.toContain('Next race');

    await start(site, host);
    await guess(host, ANSWER);
    await button(host, 'Race again').waitFor();
    expect(await rules(host)).toMatch(/^Next race:\s+5 letters/);
  });

  test('nobody loses a chosen name unless the host confirms it', async ({ site }) => {
    const { host } = await lobby(site);
    const names = (name) => host.getByRole('radio', { name });
    for (const [opener, control] of [
      ['Room settings', host.getByRole('button', { name: 'Classroom' })],
      ['Room settings', names('Generated')],
      ['Host tools', names('Private')],
    ]) {
      await button(host, opener).click();
      if (opener === 'Room settings') await showSetting(host, 'Names');
      await control.click();
      await button(host, 'Cancel').click();
      await expect.poll(() => names('Typed').isChecked()).toBe(true);
      await button(host, 'Close').click();
    }
    expect((await texts(playerList(host))).join()).toMatch(/Ann.*Bob/s);
  });

  test('generated names replace chosen ones, and even a latecomer is told theirs', async ({ site }) => {
    const { room, host } = await lobby(site);
    await button(host, 'Room settings').click();
    await showSetting(host, 'Names');
    await host.getByRole('radio', { name: 'Generated' }).click();
    await button(host, 'Rename everyone').click();
    await button(host, 'Done').click();
    await host.getByText(/This room uses generated names\. You are\s+\w+ \w+\./).waitFor();
    expect((await texts(playerList(host))).join()).not.toMatch(/\b(Ann|Bob)\b/);

    await start(site, host);
    const late = await join(await site.page(`/r/${room.code}`), 'Cy');
    site.clock.skip(180_000);
    await late.getByText('This room uses generated names.').waitFor();
  });
});
