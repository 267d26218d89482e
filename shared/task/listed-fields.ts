import { z } from 'zod';
import { withFormat, type TaskFile } from './task-file';
import { taskFileSchema } from './task-schema';

const PUBLISHED = taskFileSchema.omit({ looseBlocks: true });

/** A task file keeps the author's scraps, and unknown fields at any depth. What is made from it does not. */
export function withListedFields(file: TaskFile): TaskFile {
  return listed(PUBLISHED, withFormat(file)) as TaskFile;
}

function listed(schema: z.core.$ZodType, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (schema instanceof z.ZodOptional) return listed(schema.unwrap(), value);
  if (schema instanceof z.ZodPipe) return listed(schema.out, value);
  if (schema instanceof z.ZodArray) return (value as unknown[]).map((item) => listed(schema.element, item));
  if (!(schema instanceof z.ZodObject)) return value;
  const fields = Object.entries(value).filter(([name]) => Object.hasOwn(schema.shape, name));
  return Object.fromEntries(fields.map(([name, field]) => [name, listed(schema.shape[name], field)]));
}
