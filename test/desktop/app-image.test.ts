import { getConfig } from 'app-builder-lib/out/util/config/config.js';
import { expect, it } from 'vitest';
import { ROOT } from '../support/tasks';

it('gives the AppImage’s menu entry no arguments, in place of the default that turns the sandbox off', async () => {
  expect((await getConfig(ROOT, null, null)).appImage?.executableArgs).toEqual([]);
});
