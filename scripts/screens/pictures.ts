import { readFileSync } from 'node:fs';
import { scoreGuess } from '../../shared/rules/score.ts';
import { launchChromium } from '../chromium.ts';
import { readmeRace } from './scenes/readme-scene.ts';
import { setSizeAndTheme, playScene } from './scenes.ts';

// Draws the committed pictures: the icons, the link preview, and the README's strip of screenshots.

const PUBLIC = 'client/web/public';
const inline = (path: string, type: string) => `data:${type};base64,${readFileSync(path).toString('base64')}`;

const icon = inline(`${PUBLIC}/icon.svg`, 'image/svg+xml');
const font = inline(
  'node_modules/@fontsource-variable/rubik/files/rubik-latin-wght-normal.woff2',
  'font/woff2',
);

const STYLE = `
  @font-face { font-family: Rubik; font-weight: 300 900; src: url(${font}) }
  body { display: flex; align-items: center; justify-content: space-evenly; height: 100vh; margin: 0;
    background: #17152e; color: #f4f2ff; font-family: Rubik }
  h1 { margin: 0; font-size: 104px; font-weight: 800; letter-spacing: -3px; transform: skewX(-10deg) }
  p { margin: 12px 0 0; color: #b0acd0; font-size: 44px }
  .tiles { display: grid; grid: auto-flow 80px / repeat(5, 80px); gap: 8px; transform: skewX(-10deg) }
  b { display: grid; place-items: center; border-radius: 20%; font-size: 46px; text-transform: uppercase }
  .G { background: #2fd39a; color: #052419 }
  .Y { background: #ffc94a; color: #2b1d00; border-radius: 50% }
  .B { background: #302e4e; color: #aca8cc }
  .screen { height: 650px; border-radius: 20px; box-shadow: 0 0 0 2px #4a4770 }`;

const tiles = ['start', 'frost', 'first']
  .flatMap((word) =>
    [...scoreGuess(word, 'first')].map((mark, place) => `<b class="${mark}">${word[place]}</b>`),
  )
  .join('');

const browser = await launchChromium();

let screens = '';
await playScene(browser, readmeRace, async (name, page) => {
  await setSizeAndTheme(
    page,
    name === 'big-screen' ? 'television' : 'phone',
    name === 'big-screen' ? 'dark' : 'light',
  );
  await page.evaluate('Promise.all([...document.images].map((image) => image.decode()))');
  screens += `<img class="screen" src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
});

const PICTURES: [path: string, width: number, height: number, body: string][] = [
  ...[180, 192, 512].map((size): [string, number, number, string] => [
    `${PUBLIC}/icon-${size}.png`,
    size,
    size,
    `<img width="${size}" src="${icon}">`,
  ]),
  [
    `${PUBLIC}/preview.png`,
    1200,
    630,
    `<div><h1>Wordrace</h1><p>One word. Who’s first?</p></div><div class="tiles">${tiles}</div>`,
  ],
  ['docs/screens.png', 1860, 702, screens],
];

try {
  for (const [path, width, height, body] of PICTURES) {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.setContent(`<style>${STYLE}</style>${body}`);
    await page.evaluate('document.fonts.ready');
    await page.screenshot({ path });
    console.log(path);
  }
} finally {
  await browser.close();
}
