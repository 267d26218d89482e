/** Writes the task file's JSON Schema, which a test holds to the zod schema. */
import { writeFileSync } from 'node:fs';
import { taskJsonSchema } from '../shared/task/task-schema';

writeFileSync('schema/task.schema.json', `${JSON.stringify(taskJsonSchema(), null, 2)}\n`);
