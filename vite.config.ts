import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { characterPictures } from './scripts/character-pictures.ts';
import { bracket, COVERAGE_MODE } from './scripts/text/brackets.ts';
import { translatePage } from './scripts/text/vite-plugin.ts';

const server = `http://127.0.0.1:${process.env.SERVER_PORT ?? 3001}`;

const LICENSES = 'licenses.txt';

/** Vite lists the packages whose code it bundles. The page also ships a worker, a typeface, pictures and word lists. */
function completeLicenses(): Plugin {
  const read = (path: string) => readFileSync(join(import.meta.dirname, path), 'utf8');
  return {
    name: 'complete-licenses',
    writeBundle({ dir = '' }) {
      const lists = readdirSync(join(import.meta.dirname, 'shared/languages'), { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => read(`shared/languages/${name}/lists/LICENSES.md`));
      const file = join(dir, LICENSES);
      const notices = [
        `# Wordrace\n\n${read('LICENSE')}`,
        readFileSync(file, 'utf8'),
        `# Workbox, in the service worker\n\n${read('node_modules/workbox-core/LICENSE')}`,
        `# The Rubik typeface\n\n${read('client/web/public/font-license.txt')}`,
        `# The characters' pictures, from Fluent Emoji\n\n${read('client/web/characters/pictures-license.txt')}`,
        ...lists,
      ];
      writeFileSync(file, notices.join('\n'));
    },
  };
}

export default defineConfig(({ mode }) => ({
  root: 'client/web',
  // Files find each other by relative addresses, so one build serves below any path.
  base: './',
  clearScreen: false,
  cacheDir: '../../node_modules/.vite',
  plugins: [
    translatePage(mode === COVERAGE_MODE ? bracket : undefined),
    svelte({ configFile: false, compilerOptions: { discloseVersion: false } }),
    characterPictures(),
    completeLicenses(),
    // The worker keeps the offline notice and nothing else, so it can never serve a stale page or script.
    VitePWA({
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ['offline.*', 'icon.svg'],
        navigateFallback: null,
        navigationPreload: true,
        runtimeCaching: [
          {
            urlPattern: ({ request }) => request.mode === 'navigate',
            handler: 'NetworkOnly',
            options: { precacheFallback: { fallbackURL: 'offline.html' } },
          },
        ],
        skipWaiting: true,
        clientsClaim: true,
        // It would also clear the cache of another server below this one's path.
        cleanupOutdatedCaches: false,
        inlineWorkboxRuntime: true,
      },
    }),
    compression({
      include: [/assets\/.*\.(js|css)$/, /(answers|known)-\d-.*\.txt$/],
      algorithms: ['gzip', 'brotliCompress'],
    }),
  ],
  // Nothing is inlined as a data: address, which the content security policy would refuse.
  build: {
    // index.html and styles/old-browser.css name the same browsers.
    target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The detector of encodings, which loads only when a file is chosen, is 1.1 MB.
    chunkSizeWarningLimit: 1200,
    rolldownOptions: { checks: { bundlerTimings: false } },
    license: { fileName: LICENSES },
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { rolldownOptions: { checks: { bundlerTimings: false } } },
  server: { proxy: { '/api': { target: server }, '/socket.io': { target: server, ws: true } } },
}));
