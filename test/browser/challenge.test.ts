import { expect } from 'vitest';
import {
  button,
  entry,
  guess,
  guesses,
  heading,
  runningTable,
  skipCountdown,
} from '../support/browser-player.ts';
import { copiedPath, openReview, results } from '../support/browser-results.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

/** Gathers what the server tells a page, apart from the files that everyone gets. */
function overhear(page) {
  const heard = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
  page.on('requestfinished', (request) => {
    if (request.url().includes('/assets/')) return;
    // A reload can take a body away before it is read.
    heard.push(
      request
        .response()
        .then((response) => response.text())
        .catch(() => ''),
    );
  });
  return async () => (await Promise.all(heard)).join('\n');
}

async function accept(site, page, path, name = 'Cy') {
  await page.goto(path);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start race').click();
  await skipCountdown(site, page);
}

describeInChromium('a challenge', () => {
  test('keeps its secrets through a reload, and then shows how the friend placed', async ({ site }) => {
    const { room, page, bob } = await results(site);
    const path = await copiedPath(page, 'Challenge a friend');
    const friend = await (await site.profile()).newPage();
    const heard = overhear(friend);
    await accept(site, friend, path);
    site.clock.skip(25_000);
    await guess(friend, 'slate');
    await friend.reload();
    await expect.poll(() => guesses(friend)).toEqual(['slate']);

    const told = await heard();
    expect(told).toContain('slate');
    expect(told).not.toMatch(/crane|moist|audio/i);
    for (const secret of [room.code, room.watchCode, bob.state.room.match.replayId])
      expect(path + told).not.toContain(secret);

    await guess(friend, 'crane');
    await friend.getByText('You are 2nd of 3 so far.').waitFor();
  });

  test('puts three friends in one table of first attempts, which the sender comes back to', async ({
    site,
  }) => {
    const { page } = await results(site);
    const path = await copiedPath(page, 'Challenge a friend');
    expect(path).toMatch(/\?from=.+/);

    async function race(friend, link, name, ms) {
      await accept(site, friend, link, name);
      site.clock.skip(ms);
      await guess(friend, 'crane');
      await friend.getByRole('table').waitFor();
    }
    const [cy, di, ed] = await Promise.all([1, 2, 3].map(() => site.page(path)));
    await heading(cy, 'Ann challenges you').waitFor();
    await cy.getByText('2 people have raced it.').waitFor();
    await race(cy, path, 'Cy', 15_000);
    await race(di, path, 'Di', 30_000);

    const passedOn = await copiedPath(di, 'Challenge a friend');
    expect(passedOn.split('?')[0]).toBe(path.split('?')[0]);
    await ed.goto(passedOn);
    await heading(ed, 'Di challenges you').waitFor();
    await race(ed, passedOn, 'Ed', 10_000);
    await ed.getByText('You are 1st of 5 so far.').waitFor();

    await race(di, path, 'Di', 1000);
    await di.getByText('This attempt does not count.').waitFor();

    await page.getByRole('banner').getByRole('link').click();
    await page.getByRole('link', { name: /5 have raced, and 2 beat you/ }).click();
    await heading(page, 'Your challenge').waitFor();
    expect(await runningTable(page)).toEqual([
      '1st Ed 1 10.0 s',
      '2nd Cy 1 15.0 s',
      '3rd Ann you 2 20.0 s',
      '4th Di 1 30.0 s',
      '– Bob Not solved',
    ]);
    expect(await copiedPath(page, 'Challenge a friend')).toBe(path);
  });

  test('is reviewed with its recordings, and its word is not put down to a host', async ({ site }) => {
    const { page } = await results(site);
    const friend = await (await site.profile()).newPage();
    await accept(site, friend, await copiedPath(page, 'Challenge a friend'));
    await guess(friend, 'crane');
    const review = await openReview(friend);
    await review.getByRole('button', { name: /^Ann recording Skill/ }).waitFor();
    expect(await review.innerText()).not.toContain('The host chose');
  });

  test('opened again, it leads back to the attempt under way', async ({ site }) => {
    const { page } = await results(site);
    const path = await copiedPath(page, 'Challenge a friend');
    const friend = await (await site.profile()).newPage();
    await accept(site, friend, path);
    await guess(friend, 'slate');

    await friend.goto(path);
    await friend.getByText('Your clock is running.').waitFor();
    expect(await button(friend, 'Start race').count()).toBe(0);
    await friend.getByRole('link', { name: 'Go on with your attempt' }).click();
    await entry(friend).waitFor();
    expect(await guesses(friend)).toEqual(['slate']);

    await guess(friend, 'crane');
    await friend.getByRole('table').waitFor();
    await friend.goto(path);
    await friend.getByRole('link', { name: 'Back to your earlier attempt' }).click();
    await heading(friend, 'You got it!').waitFor();
  });
});
