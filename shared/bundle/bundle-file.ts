import { z } from 'zod';
import { toPlayableTask } from '../checks/playable';
import { InputError, within } from '../errors';
import { BUNDLE_FORMAT, type Bundle, type OutdatedBundle, type SavedBundle } from './bundle';
import { ENGINE } from './engine';
import { METHODS } from './training-types';
import { toTask } from '../task/read-task';
import { isSolved, keepsLocks } from '../task/task';
import { parseProgram } from '../language/parse';
import { validate } from '../json';
import { taskFileSchema } from '../task/task-schema';
import { grammarSchema, policySchema } from './learned-schemas';
import { withoutCorrections } from './task-hash';

const demonstrationsSchema = z.array(
  z.object({
    program: z.string(),
    next: z.array(z.string()),
    weight: z.number().optional(),
    byLearners: z.boolean().optional(),
  }),
);

const settingsSchema = z.object({ method: z.enum(METHODS), seed: z.number() });

const inputsSchema = z.object({
  reflection: z.boolean(),
  reinforce: z.boolean().default(true),
  demonstrations: demonstrationsSchema,
  related: z.array(z.object({ task: taskFileSchema, demonstrations: demonstrationsSchema })),
});

const chainCostSchema = z.object({ steps: z.number(), thrownAway: z.number() });

const reportSchema = settingsSchema.extend({
  backend: z.string(),
  episodes: z.number(),
  rejectedShare: z.number(),
  solveRate: z.number(),
  gain: z.object({ before: chainCostSchema, after: chainCostSchema }).optional(),
  curve: z.array(z.object({ episodes: z.number(), reward: z.number(), solveRate: z.number() })),
  demonstrations: z.number(),
  examplesUsed: z.number().optional(),
  inputs: inputsSchema,
  sourcesHash: z.string().optional(),
});

const bundleSchema: z.ZodType<Bundle> = z.object({
  format: z.literal(BUNDLE_FORMAT),
  engine: z.literal(ENGINE),
  task: taskFileSchema,
  taskHash: z.string(),
  solutions: z.array(z.string()).min(1),
  otherSolutions: z.array(z.string()),
  grammar: grammarSchema.nullable(),
  policy: policySchema,
  report: reportSchema,
});

/** The part of the format that is the same for every engine. */
const recordSchema = z.object({
  engine: z.string(),
  task: taskFileSchema,
  report: settingsSchema.extend({ inputs: inputsSchema }),
});

const firstFormatSchema = z.object({
  task: taskFileSchema,
  grammar: z.object({}).nullable(),
  report: settingsSchema.extend({ demonstrations: z.number() }),
});

/** Reads a bundle of any released format. Another engine's weights are not looked at. */
export function restoreBundle(value: unknown): SavedBundle {
  const { format, engine } = (value ?? {}) as Partial<Record<string, unknown>>;
  const version = typeof format === 'string' ? /^clew-bundle\/(\d+)$/.exec(format)?.[1] : undefined;
  if (version === undefined) throw new InputError('This is not a Clew bundle.');
  if (Number(version) > 2) {
    throw new InputError(
      `The bundle has the format “${String(format)}”, which needs a newer version of Clew.`,
    );
  }
  return within('The bundle is damaged', () => {
    if (version === '1') return fromFirstFormat(value);
    return engine === ENGINE ? fromThisEngine(value) : fromAnotherEngine(value);
  });
}

function fromThisEngine(value: unknown): Bundle {
  const bundle = validate(bundleSchema, value);
  if (bundle.solutions.some((text) => parseProgram(text).length === 0))
    throw new InputError('A solution is empty.');
  // Hints read the task's own solutions and corrections too.
  toTask(bundle.task);
  const task = toPlayableTask({ ...withoutCorrections(bundle.task), solutions: [...bundle.solutions] });
  const wrong = bundle.otherSolutions.find(
    (text) => !isSolved(task, parseProgram(text)) || !keepsLocks(task, parseProgram(text)),
  );
  if (wrong !== undefined) throw new InputError(`“${wrong}” does not solve its task.`);
  return bundle;
}

function fromAnotherEngine(value: unknown): OutdatedBundle {
  const { task, report } = validate(recordSchema, value);
  const { inputs, ...settings } = report;
  return { task, request: { task, ...settings, ...inputs }, lacksData: false };
}

/** That format held only a count of its demonstrations, in which Clew's own method included the pins. */
function fromFirstFormat(value: unknown): OutdatedBundle {
  const { task, grammar, report } = validate(firstFormatSchema, value);
  const { seed, method, demonstrations } = report;
  const pins = method === 'clew' ? (task.pinnedHints?.length ?? 0) : 0;
  return {
    task,
    request: { task, seed, method, reflection: method === 'paper' || grammar !== null },
    lacksData: demonstrations > pins,
  };
}
