import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { carriedWords } from './carried-words.ts';

/** A script that defines `clewRuntime`, to which `clew export` appends the bundles and the exports. */
export default defineConfig({
  build: {
    lib: {
      entry: 'shared/platform/runtime.ts',
      formats: ['iife'],
      name: 'clewRuntime',
      fileName: () => 'runtime.js',
    },
    outDir: 'out/platform',
    emptyOutDir: false,
    license: { fileName: 'runtime.licenses.txt' },
  },
  plugins: [
    carriedWords,
    {
      // The module draws nothing, and the pictures would be a tenth of it.
      name: 'without-sprites',
      load: {
        filter: { id: /shared\/worlds\/[^/]+\/sprites\.ts$/ },
        handler: () => 'export const sprites = {};',
      },
    },
    {
      name: 'runtime-declarations',
      generateBundle() {
        const source = readFileSync('shared/platform/api.ts', 'utf8').replace(/^\/\/.*\n+/, '');
        this.emitFile({ type: 'asset', fileName: 'runtime.d.ts', source });
      },
    },
  ],
});
