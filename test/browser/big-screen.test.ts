import { expect } from 'vitest';
import { setSizeAndTheme, SIZES } from '../../scripts/screens/scenes.ts';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import { closeDialog, guessAs, lobby, openHostTools } from '../support/browser-host.ts';
import {
  button,
  guess,
  heading,
  labels,
  qrCode,
  race,
  start,
  texts,
  watchedBoards,
  words,
} from '../support/browser-player.ts';
import { describeInChromium, test } from '../support/browser-fixtures.ts';

const TELEVISION = { viewport: SIZES.television };

const region = (page, name) => page.getByRole('region', { name });
const listed = (list) => texts(list.getByRole('listitem'));

/** The names in a list that can be read whole, without scrolling, in type of at least this many pixels. */
const readableNames = (list, least) =>
  list.locator('li bdi').evaluateAll(
    (names, least) =>
      names
        .filter((name) => {
          const [box, line] = [name, name.closest('li')].map((one) => one.getBoundingClientRect());
          return (
            document.documentElement.scrollHeight <= innerHeight &&
            box.right <= Math.min(line.right, innerWidth) &&
            box.top >= line.top &&
            box.bottom <= Math.min(line.bottom, innerHeight) &&
            name.scrollWidth <= name.clientWidth &&
            parseFloat(getComputedStyle(name).fontSize) >= least
          );
        })
        .map((name) => name.textContent),
    least,
  );

/** The first of them is the host. */
async function seatAll(site, names, settings) {
  const room = await site.room({ words: ['crane', 'jumbo', 'whisk'], ...settings });
  const field = [];
  for (const name of names) field.push(await site.player(room.code, name, field[0] ? undefined : room.token));
  return { room, field };
}

async function startRound(site, host) {
  await host.start();
  site.clock.skip(COUNTDOWN_MS);
  await host.until(({ room }) => room.phase === 'racing');
}

const endRound = (host) => host.send('end-round', { round: host.round });
const runners = (count) => Array.from({ length: count }, (_, index) => `Runner ${index + 1}`);

/** A television whose timers run only when the test says so. */
async function stoppedScreen(site, path, options) {
  const page = await (await site.profile(undefined, { ...TELEVISION, ...options })).newPage();
  await page.clock.install();
  await page.goto(path);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  return page;
}

describeInChromium('the big screen', () => {
  test('the host’s shows the way in until the room is locked, and never the host’s letters', async ({
    site,
  }) => {
    const { room, host } = await lobby(site);
    const tools = await openHostTools(host);
    const [screen] = await Promise.all([
      host.context().waitForEvent('page'),
      tools.getByRole('link', { name: 'Big screen' }).click(),
    ]);
    await qrCode(screen).waitFor();
    await setSizeAndTheme(screen, 'laptop', 'light');
    const code = await screen.getByText(room.code).boundingBox();
    expect(code.y + code.height).toBeLessThan((await screen.getByRole('contentinfo').boundingBox()).y);

    await closeDialog(host, 'Host tools');
    await start(site, host);
    await guess(host, 'fudge');
    await screen.getByRole('img', { name: 'Ann: 1 of 6' }).waitFor();
    expect(await screen.content()).not.toMatch(/fudge/i);
    await qrCode(screen).waitFor();

    site.clock.skip(180_000);
    await heading(screen, 'Nobody got it').waitFor();
    await qrCode(screen).waitFor();
    await openHostTools(host);
    await host.getByLabel('Lock the room').click();
    await qrCode(screen).waitFor({ state: 'detached' });
  });

  test('the host shuffles the teams at the results, and the room sees the new ones', async ({ site }) => {
    const { room, field } = await seatAll(site, runners(4), { teams: 2 });
    const screen = await site.page(`/r/${room.code}?screen`, room, TELEVISION);
    await screen.getByLabel('Your name').fill('Runner 1');
    await button(screen, 'Join').click();
    await startRound(site, field[0]);
    await endRound(field[0]);
    await button(screen, 'Race again').waitFor();
    await button(screen, 'Shuffle teams').click();

    const { players } = (await field[0].until((state) => state.room.teamShuffles === 1)).room;
    const reds = players.filter(({ team }) => team === 0).map(({ name }) => name);
    await expect.poll(() => texts(region(screen, 'Red team').locator('bdi'))).toEqual(reds);

    await screen.reload();
    await button(screen, 'Race again').waitFor();
    await field[0].send('configure', { settings: { teams: 3 } });
    await region(screen, 'Green team').waitFor();
  });

  test('a class of 25 sees every name whole at once, from the lobby to the podium, and no code', async ({
    site,
  }) => {
    const names = ['Maximiliana Featherstone', 'W'.repeat(24), ...runners(23)];
    const { room, field } = await seatAll(site, names, { rounds: 2 });
    const screen = await site.page(`/w/${room.watchCode}`, undefined, TELEVISION);
    const showsEveryone = (name) =>
      expect
        .poll(async () => (await readableNames(region(screen, name), 14)).sort())
        .toEqual(names.toSorted());
    await showsEveryone('25 players');

    await startRound(site, field[0]);
    await guessAs(field[2], 'crane');
    await showsEveryone(/^Everyone/);
    await expect
      .poll(() => listed(screen.getByRole('list', { name: 'Latest to solve' })))
      .toEqual(['Runner 1 got it in 1 · 0.0 s']);
    const { y, height } = await region(screen, /^Everyone/).boundingBox();
    expect(y + height).toBeGreaterThan(0.95 * SIZES.television.height);

    await endRound(field[0]);
    await showsEveryone('Match after 1 round');
    await startRound(site, field[0]);
    for (const racer of [field[3], field[2]]) await guessAs(racer, 'jumbo');
    await endRound(field[0]);
    await showsEveryone('Match after 2 rounds');
    expect(await listed(screen.getByRole('list', { name: 'Podium' }))).toEqual([
      'Runner 1 1st 49 points',
      'Runner 2 2nd 25 points',
    ]);
    expect(await screen.content()).not.toContain(room.code);
  });

  test('of 200, those still racing and closest get the boards, and the pages come round to everyone', async ({
    site,
  }) => {
    const { room, field } = await seatAll(site, runners(200));
    await startRound(site, field[0]);
    await guessAs(field[199], 'crane');
    for (const [index, word] of ['crank', 'brace', 'react', 'slate'].entries())
      await guessAs(field[150 + index], word);

    const screen = await stoppedScreen(site, `/w/${room.watchCode}`);
    const spotlit = () => words(watchedBoards(screen));
    await expect.poll(spotlit).toEqual(['runner 151', 'runner 152', 'runner 153', 'runner 154']);
    await guessAs(field[99], 'crate');
    await expect
      .poll(() => screen.clock.runFor(1000).then(spotlit))
      .toEqual(['runner 151', 'runner 152', 'runner 153', 'runner 100']);
    expect(await screen.locator('body *').count()).toBeLessThan(2500);

    await endRound(field[0]);
    const places = region(screen, /^Places/);
    await expect.poll(() => screen.clock.runFor(500).then(() => places.count())).toBe(1);
    const seen = new Set();
    await expect
      .poll(async () => {
        for (const name of await readableNames(places, 16)) seen.add(name);
        await screen.clock.runFor(3000);
        return seen.size;
      })
      .toBe(200);
  });

  test('tells the word, the climbers and the knocked-out in turn, but only to a viewer who saw the round', async ({
    site,
  }) => {
    const { room, field } = await seatAll(site, ['Ann', 'Bob', 'Cy', 'Di', 'Ed'], { format: 'knockout' });
    const [ann, bob, cy, di, ed] = field;
    await startRound(site, ann);
    for (const racer of field) await guessAs(racer, 'crane');
    await startRound(site, ann);
    const path = `/w/${room.watchCode}`;
    const screen = await stoppedScreen(site, path, { reducedMotion: 'no-preference' });
    const still = await site.page(path, undefined, TELEVISION);
    await watchedBoards(still).first().waitFor();
    for (const racer of [di, cy]) await guessAs(racer, 'jumbo');
    for (const racer of [ann, bob]) await racer.giveUp();
    await ed.until(({ room }) => room.phase === 'results');

    const told = (page) =>
      page.evaluate(() =>
        [...document.querySelectorAll('.answer .tile, .highlight:not(.withheld) bdi')]
          .map(({ textContent }) => textContent.trim())
          .join(''),
      );
    const ALL = 'jumbo' + 'DiCy' + 'BobAnn';
    await heading(still, /Di.* wins/).waitFor();
    expect(await told(still)).toBe(ALL);
    const late = await site.page(path, undefined, { ...TELEVISION, reducedMotion: 'no-preference' });
    await heading(late, /Di.* wins/).waitFor();
    expect(await told(late)).toBe(ALL);

    const steps = new Set();
    for (let elapsed = 0; elapsed < 8000; elapsed += 100) {
      await screen.clock.runFor(100);
      steps.add(await told(screen));
    }
    const ends = [0, 1, 2, 3, 4, 5, 7, 9, 12, 15];
    expect([...steps]).toEqual(ends.map((end) => ALL.slice(0, end)));
  });

  test('a spectator’s reaction reaches a player only once they have finished', async ({ site }) => {
    const { room, page } = await race(site);
    const spectator = await site.page(`/w/${room.watchCode}`);
    const flying = (viewer, emoji) => viewer.locator('.reactions').getByText(emoji);
    const cheer = async (name, emoji) => {
      await button(spectator, `React: ${name}`).click();
      await expect.poll(() => (site.clock.skip(250), flying(spectator, emoji).count())).toBe(1);
    };

    await cheer('fire', '🔥');
    expect(await page.getByText('🔥').count()).toBe(0);
    await guess(page, 'crane');
    await button(page, 'React: clap').waitFor();
    await Promise.all([flying(page, '👏').waitFor(), cheer('clap', '👏')]);
  });
});

describeInChromium('a caster’s page', () => {
  test('shows the word, the letters and the answers left, hides the word on request, and says when it is over', async ({
    site,
  }) => {
    const { room, field } = await seatAll(site, ['Ann', 'Bob', 'Cy'], {
      words: ['crane', 'zzzap'],
      blind: true,
    });
    const [ann, bob, cy] = field;
    const { castCode } = await ann.startCasting();
    await startRound(site, ann);
    await guessAs(ann, 'slate');
    await guessAs(ann, 'crane');
    await guessAs(bob, 'crank');
    const spectator = await site.page(`/w/${room.watchCode}`);
    const caster = await site.page(`/cast/${castCode}`);
    const boards = () => labels(watchedBoards(caster));
    await caster.getByRole('img', { name: 'The word is CRANE' }).waitFor();
    await expect
      .poll(boards)
      .toEqual([
        expect.stringMatching(/^Ann: 1st.*\. SLATE, CRANE$/),
        expect.stringMatching(/^Bob: .*4 right place.*\. CRANK\. 1 answer left$/),
        expect.stringMatching(/^Cy: .*\. 1,\d{3} answers left$/),
      ]);
    await spectator.getByText('Being cast').waitFor();
    expect(await spectator.content()).not.toMatch(/crane|crank|\bslate/i);

    await button(caster, 'Hide the word').click();
    await caster.reload();
    await caster.getByRole('img', { name: 'The word is hidden' }).waitFor();
    expect(await watchedBoards(caster).first().textContent()).toContain('SLATE');
    expect((await caster.content()) + (await caster.locator('main').textContent())).not.toMatch(/crane/i);

    await endRound(ann);
    await startRound(site, ann);
    await guessAs(cy, 'pizza');
    await caster.getByText('This word is not in our list of answers').waitFor();
    await expect.poll(async () => (await boards())[2]).toMatch(/PIZZA\. 1 answer left$/);

    await ann.send('cast', { isOn: false });
    await heading(caster, 'This caster’s link no longer works').waitFor();
  });

  test('as an overlay it is transparent, as the watch page is, with nothing to press and no code', async ({
    site,
  }) => {
    const { room, field } = await seatAll(site, ['Ann', 'Bob']);
    const { castCode } = await field[0].startCasting();
    await startRound(site, field[0]);
    for (const [path, showsWord] of [
      [`/w/${room.watchCode}?overlay`, false],
      [`/cast/${castCode}?overlay`, true],
    ]) {
      const overlay = await site.page(path, room, { ...TELEVISION, colorScheme: 'dark' });
      await overlay.getByRole('img', { name: showsWord ? 'The word is CRANE' : 'Ann: 0 of 6' }).waitFor();
      expect(
        await overlay.evaluate(() =>
          [...document.querySelectorAll('html, body, main')].map(
            (one) => getComputedStyle(one).backgroundColor,
          ),
        ),
      ).toEqual(Array(3).fill('rgba(0, 0, 0, 0)'));
      expect(await overlay.locator('a, button').count()).toBe(0);
      expect(await overlay.content()).not.toContain(room.code);
      expect(/crane/i.test(await overlay.content())).toBe(showsWord);
      if (!showsWord) continue;
      await field[0].send('cast', { isOn: false });
      await expect.poll(() => overlay.locator('body').innerText()).not.toMatch(/Ann|link/);
    }
  });
});
