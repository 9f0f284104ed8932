import { nanoid } from 'nanoid';
import { expect } from 'vitest';
import { playNow } from '../../client/api/public-play.ts';
import { skipPublicLobby, skipPublicRound } from '../../scripts/screens/scenes/home-scenes.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';
import {
  button,
  guess,
  guesses,
  heading,
  playerList,
  texts,
  watchedBoards,
} from '../support/browser-player.ts';

const LOBBY = 'The race is about to start';
const IDLE = 'Nobody is racing right now';

const codeOf = (page) => new URL(page.url()).hash.slice(1);
const offered = (page) =>
  page.getByRole('button', { name: /Invite|Host tools|settings|Add bot|Start race|Change name/ });

async function stranger(site) {
  const token = nanoid();
  const { code } = await playNow(site.url, token, 'en');
  return { code, connection: await site.player(code, '', token) };
}

describeInChromium('Play now', () => {
  test('takes one tap, survives a reload and Back, and Race again finds the next room', async ({ site }) => {
    const page = await site.page('/');
    await button(page, 'Play now').click();
    await heading(page, LOBBY).waitFor();
    await expect.poll(() => page.getByRole('timer').innerText()).toMatch(/^([1-9]|10)$/);
    const { code } = await stranger(site);
    expect(codeOf(page)).toBe(code);
    await expect
      .poll(async () => (await texts(playerList(page))).map((line) => /bot/i.test(line)).sort())
      .toEqual([false, false, true, true]);
    expect(await offered(page).count()).toBe(0);

    await skipPublicLobby(site, page);
    await guess(page, 'aahed');
    await page.reload();
    await expect.poll(() => guesses(page)).toEqual(['aahed']);
    await page.goBack();
    await button(page, 'Create room').waitFor();
    await page.goForward();
    await expect.poll(() => guesses(page)).toEqual(['aahed']);

    await skipPublicRound(site, page);
    expect(await offered(page).count()).toBe(0);
    await button(page, 'Race again').click();
    await heading(page, LOBBY).waitFor();
    expect(codeOf(page)).not.toBe(code);

    // Back from a lobby gives up the seat, and both races were one step in the history.
    const next = await stranger(site);
    await page.goBack();
    await next.connection.until(
      ({ room }) => room.players.filter(({ bot, presence }) => !bot && presence !== 'left').length === 1,
    );
    await page.getByRole('link', { name: /^Today’s race/ }).waitFor();
    expect(await page.getByRole('link', { name: /^Back to/ }).count()).toBe(0);
  });

  test('seats a latecomer in the next room, and offers another race after leaving or an old link', async ({
    site,
  }) => {
    const first = await site.page('/play-now');
    await skipPublicLobby(site, first);
    const late = await site.page(`/play-now#${codeOf(first)}`);
    await heading(late, LOBBY).waitFor();
    expect(codeOf(late)).not.toBe(codeOf(first));

    await button(late, 'Leave').click();
    await heading(late, 'You left the race').waitFor();
    await button(late, 'Play now').click();
    await heading(late, LOBBY).waitFor();

    const linked = await site.page(`/r/${codeOf(first)}`);
    await linked.getByLabel('Your name').fill('Ann');
    await button(linked, 'Join').click();
    await linked.getByRole('link', { name: 'Join the next race' }).click();
    await heading(linked, LOBBY).waitFor();

    await heading(await site.page('/play-now#BCDFGH'), 'That race is over').waitFor();
  });

  test('is nowhere to be found, nor is /tv, with PUBLIC_PLAY=false', async ({ site, expectedErrors }) => {
    expectedErrors.push(/status of 404 .*\/(play-now|tv)$/);
    await site.stopServer();
    await site.open({ publicPlay: 'false' });
    const page = await site.page('/');
    await button(page, 'Daily race').waitFor();
    expect(await button(page, 'Play now').count()).toBe(0);
    for (const path of ['/play-now', '/tv']) {
      await page.goto(path);
      await heading(page, 'Page not found').waitFor();
    }
  });
});

describeInChromium('/tv', () => {
  test('waits for a race, moves on after its results, and again when its people have gone', async ({
    site,
  }) => {
    const tv = await (await site.profile()).newPage();
    await tv.clock.install();
    await tv.goto('/tv');
    const comesTo = (locator) =>
      expect.poll(() => tv.clock.fastForward(2000).then(() => locator.first().isVisible())).toBe(true);
    await heading(tv, IDLE).waitFor();

    const page = await site.page('/play-now');
    await skipPublicLobby(site, page);
    await comesTo(watchedBoards(tv));
    await skipPublicRound(site, page);
    await button(tv, 'Replay and coach').waitFor();

    await button(page, 'Race again').click();
    await skipPublicLobby(site, page);
    await comesTo(watchedBoards(tv));
    await page.close();
    await comesTo(heading(tv, IDLE));
  });
});
