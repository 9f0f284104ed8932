import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'vitest';
import { describeInChromium, OUTAGE, test } from '../support/browser-fixtures.ts';
import { button, heading } from '../support/browser-player.ts';
import { forward, startHttpServer } from '../support/http-proxy.ts';

const NOTICE = 'Wordrace cannot be reached';

/** What a later build would serve in place of this one's: a script under a new name, and a reworded notice. */
const NEXT_BUILD = {
  '/': (text) => text.replace(/assets\/index-[\w-]+\.js/, 'assets/index-next.js'),
  '/assets/index-next.js': () => 'document.title = "The next build";',
  '/sw.js': (text) => text.replaceAll('revision:"', 'revision:"next'),
  '/offline.html': (text) => text.replace(NOTICE, 'The next notice'),
};

/** The server as the browser reaches it, which can go down or be deployed to. */
async function frontOf(site, basePath) {
  const { origin } = new URL(site.url);
  const front = { isDown: false, isDeployed: false, asked: [] };
  const { url } = await startHttpServer(async (request, response) => {
    if (front.isDown) return response.destroy();
    front.asked.push(request.url);
    const change = front.isDeployed && NEXT_BUILD[request.url.slice(basePath.length)];
    if (!change) return forward(request, response, origin);
    const text = await (await fetch(origin + request.url)).text();
    response.setHeader('Content-Type', request.url.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(change(text));
  });
  await site.stopServer();
  await site.open({ publicUrl: url + basePath });
  return Object.assign(front, { url: url + basePath });
}

const cachedUrls = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  });

describeInChromium('the installed page', () => {
  test.for(['', '/games/race'])(
    'at "%s/" stores only its offline notice, comes back by itself, and runs a deploy’s script',
    async (basePath, { site, expectedErrors }) => {
      expectedErrors.push(OUTAGE);
      const front = await frontOf(site, basePath);
      const page = await site.page(`${front.url}/`, undefined, { serviceWorkers: 'allow' });
      await expect
        .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
        .toBe(`${front.url}/sw.js`);

      await page.context().setOffline(true);
      await page.getByText('You are offline.').waitFor();
      await button(page, 'Create room').click();
      const failure = page.getByText('The server could not be reached.');
      await failure.waitFor();
      await page.context().setOffline(false);
      await failure.waitFor({ state: 'detached' });

      await button(page, 'Create room').click();
      await page.getByLabel('Your name').fill('Ann');
      await page.reload();
      await page.getByLabel('Your name').waitFor();
      expect((await cachedUrls(page)).map((url) => url.slice(front.url.length).split('?')[0]).sort()).toEqual(
        ['/icon.svg', '/offline.css', '/offline.html', '/offline.js'],
      );
      expect(front.asked.filter((path) => path.endsWith('.txt'))).toEqual([]);

      front.isDown = true;
      await page.reload();
      await heading(page, NOTICE).waitFor();
      expect(await page.evaluate(() => getComputedStyle(document.body).display)).toBe('grid');
      expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
      front.isDown = false;
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await page.getByLabel('Your name').waitFor();

      front.isDeployed = true;
      await page.goto(`${front.url}/`);
      await expect.poll(() => page.title()).toBe('The next build');
      // The browser would look for a new worker by itself, some seconds after the load.
      await page.evaluate(async () => {
        const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
        const { active, installing, waiting } = await (await navigator.serviceWorker.ready).update();
        if (installing || waiting || active !== navigator.serviceWorker.controller) await changed;
      });
      front.isDown = true;
      await page.reload();
      await heading(page, 'The next notice').waitFor();
    },
  );
});
