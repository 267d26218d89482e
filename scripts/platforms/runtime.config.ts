import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    lib: { entry: 'shared/platform/runtime.ts', formats: ['es'], fileName: 'runtime' },
    outDir: 'out/platform',
    emptyOutDir: false,
    rolldownOptions: { output: { minify: true } },
  },
});
