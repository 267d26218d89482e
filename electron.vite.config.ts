import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

/** The bundler already provides `require`. A second declaration breaks any file that has its own. */
const withoutRequireShim: Plugin = {
  name: 'without-require-shim',
  configResolved({ plugins }) {
    delete plugins.find(({ name }) => name === 'vite:esm-shim')?.renderChunk;
  },
};

export default defineConfig({
  main: {
    plugins: [withoutRequireShim],
    build: {
      target: 'node20',
      rollupOptions: {
        input: { cli: 'main/cli/index.ts', desktop: 'main/desktop/index.ts', worker: 'main/jobs/worker.ts' },
        external: [/^@tensorflow\//],
        output: {
          // Beside the entries, so that APP_ROOT is the same from every file.
          chunkFileNames: '[name]-[hash].js',
          postBanner: ({ fileName }) => (fileName === 'cli.js' ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload cannot be a module.
      rollupOptions: { input: { preload: 'main/desktop/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    build: {
      // `clew studio` serves it to other browsers than Electron's.
      target: 'es2023',
      minify: true,
      chunkSizeWarningLimit: 3000,
      rollupOptions: { input: 'renderer/index.html' },
    },
  },
});
