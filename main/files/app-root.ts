import { join } from 'node:path';

/** The folder that holds out/ and examples/. This file is two below it, in the source and in the build. */
export const APP_ROOT = join(import.meta.dirname, '../..');
