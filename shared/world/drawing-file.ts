import { z } from 'zod';
import { LIMITS } from '../limits';
import { DIRECTIONS } from './terrain';

export const tidyName = (typed: unknown): unknown =>
  typeof typed === 'string' ? typed.trim().toLowerCase().replace(/\s+/g, ' ') : typed;

/** One of a list of names, in any letter case and spacing. */
export const oneOf = <const T extends readonly string[]>(names: T): z.ZodType<T[number]> =>
  z.preprocess(tidyName, z.enum(names));

export const anyName: z.ZodType<string> = z.preprocess(tidyName, z.string());

const place = { row: z.int().min(1), column: z.int().min(1) };
const amount = z.int().min(-LIMITS.amount).max(LIMITS.amount);

const itemSchema = z.looseObject({
  ...place,
  kind: z
    .union([anyName, z.array(anyName).min(1)])
    .describe('Several kinds, of which one may be “nothing”, stand for a grid each.'),
  amount: amount.optional().describe('1 if missing.'),
  upTo: amount.optional().describe('Each amount from “amount” to this one stands for a grid.'),
  hidden: z.boolean().optional().describe('A learner cannot see what it is.'),
});

/** The fields that make one drawn grid, in a task file and in each of its `moreGrids`. */
export const drawingFields = {
  maze: z.array(z.string()).describe('Rows, top first: # wall, . path, X obstacle, S start, G goal.'),
  facing: oneOf(DIRECTIONS).describe('At the start. North is up.'),
  items: z.array(itemSchema).optional().describe('What lies on the squares. Rows and columns count from 1.'),
  after: z
    .looseObject({ ...place, facing: oneOf(DIRECTIONS), items: z.array(itemSchema).optional() })
    .optional()
    .describe('Where the run must end, and what it must leave, in a world that asks for that.'),
};

export const drawingSchema = z.looseObject(drawingFields);

export type ItemFile = z.infer<typeof itemSchema>;
export type DrawingFile = Pick<z.infer<typeof drawingSchema>, keyof typeof drawingFields>;
