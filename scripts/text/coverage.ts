import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { enNames } from '../../shared/languages/en/names.ts';
import { launchChromium } from '../chromium.ts';
import { playScene, SCENES } from '../screens/scenes.ts';
import { COVERAGE_MODE, unbracketed, withoutBracketed } from './brackets.ts';

// Walks the scenes in a made-up language, English between invisible brackets, and reports the words outside them.
// Those would stay English in every language. Name scenes on the command line to walk only those.

/** Every text, accessible name and title, apart from what is marked as not to be translated. */
const READ_PAGE = `[document.title, ...[...document.body.querySelectorAll(':not(noscript, .old-browser)')]
  .filter((element) => element.translate)
  .flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...['alt', 'title', 'placeholder', 'aria-label', 'aria-description', 'aria-valuetext']
      .map((name) => element.getAttribute(name) ?? ''),
  ])]`;

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in SCENES));
if (unknown) {
  console.error(`There is no scene "${unknown}". Choose from: ${Object.keys(SCENES).join(', ')}.`);
  process.exit(1);
}

const outDir = mkdtempSync(join(tmpdir(), 'wordrace-text-'));
await build({ mode: COVERAGE_MODE, logLevel: 'warn', build: { outDir } });
const assets = join(outDir, 'assets');
const bundled = readdirSync(assets)
  .filter((name) => /^[^.]+\.js$/.test(name))
  .map((name) => readFileSync(join(assets, name), 'utf8'))
  .join('\n');
// The server words its errors in English too, and the page must not show those.
const scripts = withoutBracketed(bundled) + readFileSync('shared/protocol/error-messages.ts', 'utf8');

/** A bot is named in the room's language, not the page's. */
const NAMES = ['Wordrace', 'English', ...Object.values(enNames.bots)];

/** Players' names and dates are outside the brackets too, but no string in the page's scripts starts with one. */
const isOurs = (words: string) =>
  !NAMES.includes(words) && new RegExp(`(?<!\\p{L} ?)${words}(?!\\p{L})`, 'u').test(scripts);

const browser = await launchChromium();
const newContext = browser.newContext.bind(browser);
// The brackets go in after the scripts are named, so each has the name of the real one.
browser.newContext = async (options) => {
  const context = await newContext(options);
  await context.route('**/assets/*.js', (route) =>
    route.fulfill({ path: join(assets, basename(route.request().url())) }),
  );
  return context;
};

const reported = new Set<string>();
try {
  for (const [sceneName, scene] of Object.entries(SCENES)) {
    if (wanted.length > 0 && !wanted.includes(sceneName)) continue;
    await playScene(browser, scene, async (screen, page) => {
      for (const text of await page.evaluate<string[]>(READ_PAGE))
        for (const words of unbracketed(text)) {
          if (reported.has(words) || !isOurs(words)) continue;
          reported.add(words);
          console.error(`${screen}: "${words}" in "${text.trim()}" is not from a catalogue`);
        }
    });
    console.log(sceneName);
  }
} finally {
  await browser.close();
  rmSync(outDir, { recursive: true, force: true });
}
if (reported.size > 0) process.exitCode = 1;
