import { z } from 'zod';
import { taughtSchema } from '../learner/taught';

export const LESSON_FORMAT = 'clew-lesson/1';
export const MANIFEST_FILE = 'clew-lesson.json';

/** Unknown fields pass through, so that a save keeps them. */
export const manifestSchema = z.looseObject({
  format: z.literal(LESSON_FORMAT),
  title: z.string(),
  credit: z.string().optional(),
  /** Task file names without their extension. Tasks that are not listed follow, in name order. */
  order: z.array(z.string()),
  taught: taughtSchema.optional(),
  /** By task id: paths of learner data, from the lesson folder. */
  learnerData: z.record(z.string(), z.array(z.string())).optional(),
  /** By task id, then by program: the next program of a hint that the author approved. */
  approved: z.record(z.string(), z.record(z.string(), z.string())).optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;
