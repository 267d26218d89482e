import type { z } from 'zod';
import { catchRefusal } from '../../shared/errors';
import { parseJson, validate } from '../../shared/json';
import { LIMITS } from '../../shared/limits';
import { readText } from '../files/read';
import type { Reach } from './reach';

/** Reads one of Clew's own files. If it is missing or damaged, the studio starts without it. */
export function readState<T>(path: string, schema: z.ZodType<T>, reach: Reach): T | undefined {
  return catchRefusal(() => validate(schema, parseJson(readText(reach(path), LIMITS.bundleBytes))));
}
