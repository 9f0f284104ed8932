import { expect } from 'vitest';
import { draft, guess, guesses, heading, labels, race, rivalBoards } from '../support/browser-player.ts';
import { describeInChromium, OUTAGE, test } from '../support/browser-fixtures.ts';

const banner = (page) => page.getByRole('status').getByText('Reconnecting…');
const names = ({ state }) => state.room.players.map(({ name }) => name);
const ann = ({ room }) => room.players[0];

describeInChromium('coming back', () => {
  test('ten reloads keep one seat and its rows, and ask for no name', async ({ site }) => {
    const { page, rivals } = await race(site);
    await guess(page, 'slate');
    await guess(page, 'moist');
    for (let reload = 0; reload < 10; reload++) await page.reload();

    await expect.poll(() => guesses(page)).toEqual(['slate', 'moist']);
    await guess(page, 'fudge');
    await rivals[0].until((state) => ann(state).rows.length === 3);
    expect(names(rivals[0])).toEqual(['Ann', 'Bob']);
  });

  test('two tabs are one player, and both stay current', async ({ site }) => {
    const { page, rivals } = await race(site);
    await guess(page, 'slate');
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await expect.poll(() => guesses(tab)).toEqual(['slate']);

    await guess(tab, 'moist');
    await expect.poll(() => guesses(page)).toEqual(['slate', 'moist']);
    await guess(page, 'fudge');
    await expect.poll(() => guesses(tab)).toEqual(['slate', 'moist', 'fudge']);

    await page.close();
    await guess(tab, 'crane');
    await rivals[0].until((state) => ann(state).status === 'solved');
    expect(names(rivals[0])).toEqual(['Ann', 'Bob']);
  });

  test('after a minute offline the board is back, with what was typed and missed', async ({
    site,
    relay,
    expectedErrors,
  }) => {
    expectedErrors.push(OUTAGE);
    const { page, rivals } = await race(site, { baseURL: relay.url });
    await guess(page, 'slate');
    await page.context().setOffline(true);
    relay.cut();
    await banner(page).waitFor();
    await rivals[0].until((state) => ann(state).presence === 'away');
    await page.keyboard.type('moist\n');
    await rivals[0].guess('crane');
    site.clock.skip(60_000);

    relay.mend();
    await page.context().setOffline(false);
    await expect.poll(() => guesses(page)).toEqual(['slate', 'moist']);
    await banner(page).waitFor({ state: 'hidden' });
    expect(await labels(rivalBoards(page))).toEqual([expect.stringContaining('Bob: 1st')]);
    await expect.poll(() => page.getByRole('timer').innerText()).toMatch(/^(2:00|1:\d\d)$/);
  });

  test('guesses made offline and half a word outlive the page, and two tabs send them once', async ({
    site,
    relay,
    expectedErrors,
  }) => {
    expectedErrors.push(OUTAGE);
    const { page, rivals } = await race(site, { baseURL: relay.url });
    const [profile, url] = [page.context(), page.url()];
    relay.cut();
    await page.keyboard.type('slate\nmoist\nfu');
    await page.close();

    relay.mend();
    const tabs = [await profile.newPage(), await profile.newPage()];
    await Promise.all(tabs.map((tab) => tab.goto(url)));
    for (const tab of tabs) {
      await expect.poll(() => guesses(tab)).toEqual(['slate', 'moist']);
      await expect.poll(() => draft(tab)).toBe('fu');
    }
    const [tab] = tabs;
    await tab.reload();
    await expect.poll(() => draft(tab)).toBe('fu');
    await tab.keyboard.type('dge\n');
    await expect.poll(() => guesses(tab)).toEqual(['slate', 'moist', 'fudge']);

    await tabs[1].close();
    relay.cut();
    await tab.keyboard.type('whelk\n');
    await tab.goto('about:blank');
    site.clock.skip(180_000);
    await rivals[0].until(({ room }) => room.phase === 'results');
    relay.mend();
    await tab.goto(url);
    await tab.getByText('WHELK did not reach the server in time.').waitFor();
    await expect
      .poll(() => tab.evaluate(() => JSON.parse(localStorage['wordrace:typing']).boards))
      .toEqual([]);
  });

  test('a guess whose answer is lost on the way counts once', async ({ site, relay, expectedErrors }) => {
    expectedErrors.push(OUTAGE);
    const { page, rivals } = await race(site, { baseURL: relay.url });
    relay.hold();
    await page.keyboard.type('slate\n');
    await rivals[0].until((state) => ann(state).rows.length === 1);
    relay.cut();
    relay.mend();

    await guess(page, 'moist');
    expect(await guesses(page)).toEqual(['slate', 'moist']);
  });

  test('a race goes on through a restart of the server', async ({ site, expectedErrors }) => {
    expectedErrors.push(OUTAGE);
    const { page, rivals } = await race(site);
    await guess(page, 'slate');
    await site.stopServer();
    await banner(page).waitFor();
    await page.keyboard.type('moist\n');

    await site.open();
    await expect.poll(() => guesses(page)).toEqual(['slate', 'moist']);
    await guess(page, 'crane');
    await rivals[0].giveUp();
    await heading(page, 'You win!').waitFor();
  });
});
