import { z } from 'zod';
import { taughtSchema } from '../simstudent/taught';
import { pupilSettingFields } from '../task/pupil-setting-fields';
import { learnerDataSchema } from './data-entries';
import { languageFields } from './translation';

export const LESSON_FORMAT = 'clew-lesson/1';
export const MANIFEST_FILE = 'clew-lesson.json';

/** Unknown fields pass through, so that a save keeps them. */
export const manifestSchema = z.looseObject({
  format: z.literal(LESSON_FORMAT),
  title: z.string(),
  credit: z.string().optional(),
  /** Task file names without their extension. Tasks that are not listed follow, in name order. */
  order: z.array(z.string()),
  ...languageFields,
  ...pupilSettingFields,
  taught: taughtSchema.optional(),
  /** By task id: the learner data that was loaded for the task. */
  learnerData: learnerDataSchema.optional(),
  /** Written by earlier versions. By task id, then by program: the next program of an approved hint. */
  approved: z.record(z.string(), z.record(z.string(), z.string())).optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;
