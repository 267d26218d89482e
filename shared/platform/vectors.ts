import { toBlocklyJson } from '../interop/read-program';
import { toTask } from '../task/read-task';
import type { Bundle } from '../bundle/bundle';
import { placeableHeads } from '../task/task';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import type { Program } from '../language/program';
import { randomProgram } from '../edits/random-program';
import { typicalWrongPrograms } from '../mistakes/typical';
import type { Random } from '../random';
import type { HintAnswer, PastProgram, ProgramInput } from './api';
import { createModule } from './runtime';

const RANDOM_PROGRAMS = 24;
const LARGEST = 8;
const TYPICAL_MISTAKES = 12;
const IGNORED_HINTS = 4;
const UNREADABLE = ['jump', '<xml><block type="when_run"><next>'];

export interface TestVector {
  /** An index into the module's tasks. */
  readonly task: number;
  readonly program: ProgramInput;
  readonly history?: readonly PastProgram[];
  readonly answer: HintAnswer;
}

/** Programs with the answers that they must get, for checking an installation or another runtime. */
export function makeTestVectors(bundles: readonly Bundle[], random: Random): TestVector[] {
  const { hint } = createModule(bundles);
  return bundles.flatMap((bundle, index) => {
    const task = { ...toTask(bundle.task), solutions: bundle.solutions.map((text) => parseProgram(text)) };
    const heads = placeableHeads(task);
    const drawn = Array.from({ length: RANDOM_PROGRAMS }, () =>
      randomProgram(heads, 1 + random.below(LARGEST), random),
    );
    const typical = typicalWrongPrograms(task, TYPICAL_MISTAKES).map(({ program }) => program);
    const inputs = [
      ...[[], task.start, ...task.solutions].map((program) => printProgram(program)),
      ...[...typical, ...drawn].map((program, at) =>
        at % 3 === 0
          ? toBlocklyJson(withIds(program), task.rules, {
              dialect: at % 2 === 0 ? 'code.org' : 'clew',
              world: task.world,
            })
          : printProgram(program),
      ),
      ...UNREADABLE,
    ];
    const vectors = [...new Set(inputs)].map((program) => ({
      task: index,
      program,
      answer: hint(program, { task: index }),
    }));
    const ignored = vectors
      .flatMap(({ program, answer }) => (answer.status === 'hint' ? { program, hint: answer.step.to } : []))
      .slice(0, IGNORED_HINTS)
      .map((entry) => {
        const asked = { task: index, program: entry.program, history: [entry] };
        return { ...asked, answer: hint(entry.program, asked) };
      });
    return [...vectors, ...ignored];
  });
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
