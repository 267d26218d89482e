import type { z } from 'zod';
import { InputError } from '../errors';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The engine gives either a position or an excerpt of the text.
    const reason = (error as Error).message.replace(/ is not valid JSON$/, '').replace(/\s+/g, ' ');
    const [cause, position] = reason.split(/ (?:in JSON )?at position (\d+).*/);
    const place = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new InputError(`This is not valid JSON${place}: ${cause}.`);
  }
}

/** Throws an InputError that names the first field that is wrong. */
export function validate<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const [{ path, message, input }] = result.error.issues;
  const place = path
    .map((part) => (typeof part === 'number' ? `item ${part + 1}` : `“${String(part)}”`))
    .join(', ');
  if (place === '') throw new InputError(`${message}.`);
  if (input === undefined) throw new InputError(`${place} is missing.`);
  const found = typeof input === 'object' ? '' : ` (found ${JSON.stringify(input).slice(0, 40)})`;
  throw new InputError(`${place}: ${message}${found}.`);
}
