import type { Plugin } from 'vite';

/** An export brings its own languages as data, already parsed. So its code holds none, and no parser. */
export const carriedWords: Plugin = {
  name: 'carried-words',
  load(id) {
    if (id.endsWith('shared/wording/supply.ts')) return "export * from './carried';";
    if (id.endsWith('shared/wording/editor/index.ts')) return "export * from '../carried';";
    if (/shared\/worlds\/[^/]+\/translations\.ts$/.test(id)) return 'export const translations = {};';
    return undefined;
  },
};
