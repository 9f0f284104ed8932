import { expect } from 'vitest';
import { showSetting } from '../../scripts/screens/actions.ts';
import { connect } from '../support/recording-client.ts';
import { closeDialog, openHostTools } from '../support/browser-host.ts';
import { ANSWER, button, clipboardText, guess, race, seat, start } from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

const group = (page, name) => page.getByRole('group', { name, exact: true });

async function copied(page, name) {
  await button(page, name).click();
  await page.getByRole('button', { name: 'Copied' }).first().waitFor();
  return clipboardText(page);
}

describeInChromium('teams, casters and peek', () => {
  test('teams are set, switched and shuffled, outlast a preset, and go off with a knockout', async ({
    site,
  }) => {
    const room = await site.room({ words: [ANSWER] });
    const host = await seat(site, room, 'Ann');
    const bob = await site.player(room.code, 'Bob');
    const bobSees = (test) => bob.until((state) => test(state.room));

    await button(host, 'Room settings').click();
    await showSetting(host, 'Teams');
    expect(await host.getByLabel('Cut', { exact: true }).count()).toBe(0);
    await group(host, 'Teams').getByLabel('2').click();
    await button(host, /^Party/).click();
    await bobSees(({ settings }) => settings.peek && settings.teams === 2);
    await button(host, /^Knockout/).click();
    await bobSees(({ settings }) => settings.cutPercent === 25 && settings.teams === 0 && !settings.peek);
    await host.getByLabel('Cut', { exact: true }).waitFor();
    expect(await group(host, 'Teams').count()).toBe(0);
    await button(host, /^Classic/).click();
    await group(host, 'Teams').getByLabel('2').click();
    await button(host, 'Done').click();

    await button(host, 'Join Blue team').click();
    await group(host, 'Red team').getByText('Nobody yet').waitFor();
    await group(host, 'Blue team').getByText('2 players').waitFor();
    expect(await host.locator(':focus').textContent()).toBe('Your team');
    await button(host, 'Shuffle teams').click();
    await group(host, 'Red team').getByText('1 player').waitFor();

    await start(site, host);
    site.clock.skip(180_000);
    await button(host, /^Join (Red|Blue) team/).click();
    await bobSees(({ players: [ann, other] }) => ann.team === other.team);
  });

  test('the host casts after a warning, players are told, and turning it off ends the link', async ({
    site,
  }) => {
    const room = await site.room({ words: [ANSWER] });
    const host = await seat(site, room, 'Ann');
    const guest = await seat(site, { code: room.code }, 'Bob');
    await guest.getByText('Overlay for a stream').click();
    expect(await copied(guest, 'Copy overlay link')).toBe(
      `https://race.example.com/w/${room.watchCode}?overlay`,
    );

    await openHostTools(host);
    const casting = host.getByRole('switch', { name: 'Caster’s link' });
    await casting.click();
    await button(host, 'Start casting').click();
    const castCode = (await copied(host, 'Copy caster’s link')).split('/cast/')[1];
    const caster = await connect(site.url, { castCode });
    expect(caster.view.isCast).toBe(true);
    await guest.getByText('Being cast: a caster sees the word').waitFor();
    await closeDialog(host, 'Host tools');

    await button(host, 'Menu').click();
    await host.getByLabel('Streamer mode').check();
    await closeDialog(host, 'Menu');
    await start(site, host, guest);
    await guest.getByText('Being cast').waitFor();
    await button(host, 'Menu').click();
    await button(host, 'Host tools').click();
    await button(host, 'Get the link again').click();
    expect(await host.getByLabel('Address of the caster’s page').inputValue()).toBe(
      'Hidden in streamer mode',
    );
    expect(await copied(host, 'Copy caster’s link')).toContain(castCode);
    expect(await host.content()).not.toContain(castCode);

    await casting.click();
    await guest.getByText('Being cast').waitFor({ state: 'detached' });
    await expect.poll(() => casting.isDisabled()).toBe(true);
  });

  test('a solver peeks, also in a blind round, unless streamer mode hides letters', async ({ site }) => {
    const { page, rivals } = await race(site, { settings: { peek: true, blind: true } });
    const wall = page.getByRole('region', { name: 'Rivals' });
    const peeked = async () => (await wall.locator('svg text').allTextContents()).join('');
    await rivals[0].guess('slate');
    await wall.getByRole('img', { name: 'Bob: 1 of 6' }).waitFor();
    expect(await peeked()).toBe('');
    await guess(page, ANSWER);
    await rivals[0].guess('cloak');
    await expect.poll(peeked).toBe('SLATECLOAK');
    await wall.getByRole('img', { name: 'Bob: 2 of 6 guesses, the last with' }).waitFor();

    await button(page, 'Menu').click();
    await page.getByLabel('Streamer mode').check();
    await expect.poll(peeked).toBe('');
    await page.getByLabel('Hide my letters').uncheck();
    await expect.poll(peeked).toBe('SLATECLOAK');
    expect(await page.locator('[aria-label="Your guesses"]').textContent()).not.toContain('•');

    await page.getByLabel('Hide my letters').check();
    await button(page, 'Play on my phone').click();
    await button(page, 'Copy private link').waitFor();
    expect(await page.getByLabel('QR code of your private link').count()).toBe(0);
    await button(page, 'I am not live: show the QR code').click();
    await page.getByLabel('QR code of your private link').waitFor();
  });
});
