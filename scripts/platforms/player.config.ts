import { defineConfig } from 'vite';
import { carriedWords } from './carried-words.ts';

export default defineConfig({
  plugins: [carriedWords],
  define: { 'process.env.NODE_ENV': '"production"' },
  oxc: { jsx: { runtime: 'automatic', development: false } },
  build: {
    lib: {
      entry: 'renderer/player/main.tsx',
      formats: ['iife'],
      name: 'player',
      fileName: () => 'player.js',
      cssFileName: 'player',
    },
    outDir: 'out/platform',
    emptyOutDir: false,
    license: { fileName: 'player.licenses.txt' },
    // The icons' "use client" means nothing in a page.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
