import { z } from 'zod';
import { taskFileSchema } from './task-file';

/** Describes a task file as Clew writes it. Clew also reads names in other letter cases. */
export function taskJsonSchema(): object {
  return z.toJSONSchema(taskFileSchema.meta({ title: 'Clew task' }));
}
