import type { z } from 'zod';
import { parseJson, validate } from '../../shared/json';
import { LIMITS } from '../../shared/limits';
import { readText } from '../files/read';
import type { Reach } from './reach';
import { refusalOf } from './read-lesson';

/** Reads one of Clew's own files. If it is missing or damaged, the studio starts without it. */
export function readState<T>(path: string, schema: z.ZodType<T>, reach: Reach): T | undefined {
  try {
    return validate(schema, parseJson(readText(reach(path), LIMITS.bundleBytes)));
  } catch (error) {
    refusalOf(error);
    return undefined;
  }
}
