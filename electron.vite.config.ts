import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: { build: { rollupOptions: { input: { cli: 'main/cli/index.ts' } } } },
});
