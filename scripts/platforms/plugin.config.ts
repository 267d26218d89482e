import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import clew from '../../package.json' with { type: 'json' };

const manifest = {
  name: 'blockly-plugin-clew-hints',
  version: clew.version,
  description:
    'A hint button, highlights and a ghost block for a Blockly puzzle, from a module exported by Clew.',
  license: clew.license,
  keywords: ['blockly', 'blockly-plugin', 'hints'],
  type: 'module',
  exports: { types: './index.d.ts', default: './index.js' },
  peerDependencies: { blockly: '^13.0.0' },
};

const declarations = [
  "import type { WorkspaceSvg } from 'blockly/core';",
  ...['shared/platform/api.ts', 'renderer/plugin/api.ts'].map((path) =>
    readFileSync(path, 'utf8').replace(/^(\/\/|import) .*\n/gm, ''),
  ),
  'export declare const ClewHints: new (workspace: WorkspaceSvg, options: ClewHintsOptions) => HintPlugin;',
  'export type ClewHints = HintPlugin;\n',
];

const packageFiles: Plugin = {
  name: 'package-files',
  generateBundle() {
    const files = {
      'package.json': JSON.stringify(manifest, null, 2),
      'index.d.ts': declarations.join('\n'),
    };
    for (const [fileName, source] of Object.entries(files))
      this.emitFile({ type: 'asset', fileName, source });
  },
};

export default defineConfig({
  plugins: [packageFiles],
  build: {
    lib: {
      entry: 'renderer/plugin/index.ts',
      name: 'ClewPlugin',
      formats: ['es', 'iife'],
      fileName: (format) => (format === 'es' ? 'index.js' : 'index.global.js'),
    },
    outDir: 'out/platform/plugin',
    rolldownOptions: { external: ['blockly/core'], output: { globals: { 'blockly/core': 'Blockly' } } },
  },
});
