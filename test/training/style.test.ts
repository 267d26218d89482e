import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTeacherHints } from '../../main/data/teacher-hints';
import { mark, summarise } from '../../main/evaluation/agreement';
import { trainedPolicy } from '../../main/evaluation/policies';
import { startBackend } from '../../main/training/backend';
import { SHIPPED_STYLE } from '../../shared/policy/style/shipped-style';
import { teacherExamples } from '../../research/style/examples';
import { fitStyle } from '../../research/style/fit';
import { trainPolicy } from '../../main/training/train';
import { toTask } from '../../shared/task/read-task';
import { createHinter } from '../../shared/hints/hinter';
import { printProgram } from '../../shared/language/print';
import { programsFor } from '../support/programs';
import { describeWithReference, referencePath } from '../support/reference';
import { exampleFile } from '../support/tasks';

const swapSides = (text: string) =>
  text.replace(/left|right/g, (side) => (side === 'left' ? 'right' : 'left'));

describe('the traits of edits', () => {
  it.each(['hour-of-code/04', 'hour-of-code/08', 'hour-of-code/18'])(
    'are the same in the mirror image of %s',
    (name) => {
      const file = exampleFile(name);
      const mirrored = toTask({
        ...file,
        maze: file.maze.toReversed(),
        solutions: file.solutions?.map(swapSides),
      });
      const seenIn = (task: typeof mirrored, program: string) =>
        teacherExamples(task, [{ program, next: [] }]).map(({ circumstances, traits }) => [
          circumstances,
          traits.map(String).sort(),
        ]);
      fc.assert(
        fc.property(programsFor(toTask(file), 5), (program) => {
          const text = printProgram(program);
          expect(seenIn(mirrored, swapSides(text))).toEqual(seenIn(toTask(file), text));
        }),
        { numRuns: 50 },
      );
    },
  );

  it('are the ones that the shipped style was fitted on', () => {
    const [example] = teacherExamples(toTask(exampleFile('hour-of-code/01')), [{ program: '', next: [] }]);
    expect(example.traitNames).toEqual(SHIPPED_STYLE.traits);
  });
});

describeWithReference('the teaching style', () => {
  it.each(['04', '18'])(
    'fitted on half of puzzle %s’s hints, agrees with most of the rest',
    async (number) => {
      await startBackend();
      const file = exampleFile(`hour-of-code/${number}`);
      const { demonstrations } = await readTeacherHints(
        referencePath(`data/hour-of-code/${number}-teacher-hints.jsonl`),
        file,
      );
      const [seen, heldOut] = [0, 1].map((half) => demonstrations.filter((_, index) => index % 2 === half));
      const style = fitStyle(teacherExamples(toTask(file), seen), []);
      const policy = trainedPolicy(
        '',
        createHinter(await trainPolicy({ task: file, seed: 1 }, undefined, { style })),
      );
      expect(summarise(heldOut.map((hint) => mark(policy, hint))).firstChoice).toBeGreaterThan(0.6);
    },
  );
});
