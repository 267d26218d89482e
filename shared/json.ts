import type { z } from 'zod';
import { InputError } from './errors';
import { quote } from './quote';

const KINDS: Readonly<Record<string, string>> = {
  string: 'text in quotation marks',
  number: 'a number without quotation marks',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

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

/** Equal values give equal text, in whatever order their fields were set. */
export function printSortedJson(value: object): string {
  return JSON.stringify(value, (_, part: unknown) => withSortedKeys(part));
}

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Throws an InputError that names the first field that is wrong. */
export function validate<T>(schema: z.ZodType<T>, value: unknown): T {
  // Compiling a schema takes longer than one file's check does.
  const result = schema.safeParse(value, { reportInput: true, jitless: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const { path, message, input } = issue;
  const place = path
    .map((part) => (typeof part === 'number' ? `item ${part + 1}` : `“${String(part)}”`))
    .join(', ');
  if (place === '') throw new InputError(`${message}.`);
  if (input === undefined) throw new InputError(`${place} is missing.`);
  const wanted = describeWanted(issue);
  if (wanted)
    throw new InputError(
      `${place} must be ${wanted}${typeof input === 'object' ? '' : `, not ${quote(String(input))}`}.`,
    );
  const found = typeof input === 'object' ? '' : ` (found ${JSON.stringify(input).slice(0, 40)})`;
  throw new InputError(`${place}: ${message}${found}.`);
}

/** In an author's words, where the schema's own are a programmer's. */
function describeWanted(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code === 'invalid_type') return KINDS[issue.expected];
  if (issue.code === 'invalid_value')
    return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      issue.values.map((value) => `“${String(value)}”`),
    );
  if (issue.code === 'too_small' && issue.origin === 'number' && issue.inclusive)
    return `at least ${issue.minimum}`;
  if (issue.code === 'too_big' && issue.origin === 'number' && issue.inclusive)
    return `at most ${issue.maximum}`;
  return undefined;
}
