import { toBlocklyJson } from '../interop/read-program';
import { toTask } from '../task/read-task';
import type { PackedBundle } from '../interop/packed-bundle';
import { placeableHeads } from '../task/toolbox';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import type { Program } from '../language/program';
import { randomProgram } from '../edits/random-program';
import { typicalWrongPrograms } from '../mistakes/typical';
import { seededRandom, type Random } from '../random';
import type { HintAnswer, PastProgram, ProgramInput } from './api';
import { createModule } from './runtime';

const SEED = 1;
const MOST_TRIED_OUT = 6;
const RANDOM_PROGRAMS = 24;
const LARGEST = 8;
const TYPICAL_MISTAKES = 12;
const IGNORED_HINTS = 4;
const UNREADABLE = ['jump', '<xml><block type="when_run"><next>'];

interface TestVector {
  /** An index into the module's tasks. */
  readonly task: number;
  readonly program: ProgramInput;
  readonly history?: readonly PastProgram[];
  readonly answer: HintAnswer;
}

/**
 * Programs with the answers that they must get, for checking an installation. All tasks share one runtime, so
 * a few of them try it out. For each other task, one answer shows that its data is whole.
 */
export function makeTestVectors(bundles: readonly PackedBundle[]): TestVector[] {
  const { hint } = createModule(bundles);
  const random = seededRandom(SEED);
  const spacing = Math.ceil(bundles.length / MOST_TRIED_OUT);
  return bundles.flatMap((bundle, task) => {
    const ask = (program: ProgramInput, history?: readonly PastProgram[]): TestVector => ({
      task,
      program,
      history,
      answer: hint(program, { task, history }),
    });
    if (task % spacing > 0) return ask(bundle.solutions[0]);
    const vectors = inputsFor(bundle, random).map((program) => ask(program));
    const ignored = vectors
      .flatMap(({ program, answer }) => (answer.status === 'hint' ? { program, hint: answer.step.to } : []))
      .slice(0, IGNORED_HINTS);
    return [...vectors, ...ignored.map((entry) => ask(entry.program, [entry]))];
  });
}

function inputsFor(bundle: PackedBundle, random: Random): ProgramInput[] {
  const task = { ...toTask(bundle.task), solutions: bundle.solutions.map(parseProgram) };
  const heads = placeableHeads(task);
  const drawn = Array.from({ length: RANDOM_PROGRAMS }, () =>
    randomProgram(heads, 1 + random.below(LARGEST), random),
  );
  const typical = typicalWrongPrograms(task, TYPICAL_MISTAKES).map(({ program }) => program);
  const inVariedForm = (program: Program, at: number): ProgramInput => {
    if (at % 3 > 0) return printProgram(program);
    const dialect = at % 2 === 0 ? 'code.org' : 'clew';
    return toBlocklyJson(withIds(program), task.rules, { dialect, world: task.world });
  };
  const given = [[], task.start, ...task.solutions].map((program) => printProgram(program));
  return [...new Set([...given, ...[...typical, ...drawn].map(inVariedForm), ...UNREADABLE])];
}

/** Gives each block an id that is made from its place. */
export function withIds(program: Program, prefix = 'block'): Program {
  return program.map((block, index) => {
    const id = `${prefix}-${index}`;
    return {
      ...block,
      id,
      bodies: block.bodies.map((body, bodyIndex) => withIds(body, `${id}-${bodyIndex}`)),
    };
  });
}
