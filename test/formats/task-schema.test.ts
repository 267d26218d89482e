import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020';
import { expect, it } from 'vitest';
import { taskJsonSchema } from '../../shared/task/task-schema';
import { CLASSIC_TASKS, ROOT, exampleFile } from '../support/tasks';

const schema = JSON.parse(readFileSync(join(ROOT, 'schema/task.schema.json'), 'utf8'));
const accepts = new Ajv2020().compile(schema);

it('is current (run `npx tsx scripts/write-schema.ts` if not)', () =>
  expect(schema).toEqual(taskJsonSchema()));

it('accepts every example, and fields of other tools', () => {
  for (const name of CLASSIC_TASKS)
    expect(accepts(exampleFile(name, { $schema: 'task.schema.json' })), name).toBe(true);
});

it.each([
  { facing: 'up' },
  { toolbox: 'move' },
  { limits: { move: -1 } },
  { blockLimit: 0 },
  { maze: undefined },
])('rejects %j', (change) => expect(accepts({ ...exampleFile('hour-of-code/04'), ...change })).toBe(false));
