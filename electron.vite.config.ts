import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin, Rolldown } from 'vite';

/** The bundler already provides `require`. A second declaration breaks any file that has its own. */
const withoutRequireShim: Plugin = {
  name: 'without-require-shim',
  configResolved({ plugins }) {
    delete plugins.find(({ name }) => name === 'vite:esm-shim')?.renderChunk;
  },
};

const isCommand = (id: string): boolean => /main.cli.(commands.\w+|options)\.ts$/.test(id);

/**
 * Node takes half a millisecond to find and open a file, so what commands load together is one file.
 * A chunk also takes all that its modules import, unless an earlier chunk has it.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  {
    // The few constants that `clew --help` needs.
    debugName: 'base',
    test: /shared/,
    name: (id, graph) => (graph.getModuleInfo(id)?.importers.some(isCommand) ? 'base' : undefined),
  },
  { name: 'task', test: /(task.read-task|files.read|files.write)\.ts$/ },
  { name: 'solver', test: /(solver.solve|checks.playable|edits.legal)\.ts$/ },
  { name: 'hints', test: /(hints.hinter|jobs.sources|files.bundle)\.ts$/ },
];

export default defineConfig({
  main: {
    plugins: [withoutRequireShim],
    build: {
      target: 'node20',
      rollupOptions: {
        input: { cli: 'main/cli/index.ts', desktop: 'main/desktop/index.ts', worker: 'main/jobs/worker.ts' },
        external: [/^@tensorflow\//],
        output: {
          comments: false,
          codeSplitting: { groups: CHUNKS },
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
