import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const NODE = { regex: '^(node:|electron$)', message: 'Only main/ may use Node or Electron.' };
const UI = { regex: '^(react|blockly(?!/msg/))', message: 'Only renderer/ may use React or Blockly.' };
const TENSORFLOW = { regex: '^@tensorflow/', message: 'Only main/training/ may use TensorFlow.' };
const MAIN = { regex: '^(\\.\\./)+main/', message: 'Reach main/ through shared/contract.ts.' };
const RENDERER = { regex: '^(\\.\\./)+renderer/', message: 'Nothing imports renderer/.' };

const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['out', 'dist', '**/*.generated.ts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{shared,main,renderer,scripts,research}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Pass in a seeded generator from shared/random.ts.' },
      ],
    },
  },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  forbid(['shared/**'], NODE, UI, TENSORFLOW, MAIN, RENDERER),
  forbid(['renderer/**'], NODE, TENSORFLOW, MAIN),
  forbid(['main/**'], UI, TENSORFLOW, RENDERER),
  forbid(['main/training/**'], UI, RENDERER),
);
