import { defineConfig } from 'vite';

// Node spends milliseconds on each module it loads, so the command is bundled, with the libraries that `play` needs.

const SERVER_ENTRIES = ['../server/serve.ts', '../server/backup.ts'];

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: ['ansi-escapes', 'chalk', 'commander', 'environment', 'signal-exit'] },
  plugins: [
    {
      name: 'leave-the-server-to-tsc',
      enforce: 'pre',
      resolveId: (id) =>
        SERVER_ENTRIES.includes(id) ? { id: id.replace(/ts$/, 'js'), external: 'absolute' } : null,
    },
  ],
  build: {
    ssr: 'bin/wordrace.ts',
    target: 'node20',
    outDir: 'dist/bin',
    license: { fileName: 'licenses.txt' },
    rolldownOptions: { checks: { bundlerTimings: false }, output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
