import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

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
    {
      name: 'runtime-declarations',
      generateBundle() {
        const source = readFileSync('shared/platform/api.ts', 'utf8').replace(/^\/\/.*\n+/, '');
        this.emitFile({ type: 'asset', fileName: 'runtime.d.ts', source });
      },
    },
  ],
});
