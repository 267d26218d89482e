import { defineConfig } from 'vite';

/** A module that draws the class report and the teacher's sheet with the studio's own components. */
export default defineConfig({
  define: { 'process.env.NODE_ENV': '"production"' },
  oxc: { jsx: { runtime: 'automatic', development: false } },
  build: {
    lib: {
      entry: 'renderer/studio/report/print.tsx',
      formats: ['es'],
      fileName: () => 'print.js',
      cssFileName: 'print',
    },
    outDir: 'out/platform',
    emptyOutDir: false,
    license: { fileName: 'print.licenses.txt' },
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
