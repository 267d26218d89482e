/** Builds what `clew export` hands out, into out/platform/. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

const CONFIGS = join(import.meta.dirname, 'platforms');

for (const name of readdirSync(CONFIGS).filter((file) => file.endsWith('.config.ts')))
  await build({ configFile: join(CONFIGS, name), logLevel: 'warn' });
