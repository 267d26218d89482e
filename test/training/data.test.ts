import { describe, expect, it } from 'vitest';
import { readTeacherHints } from '../../main/data/teacher-hints';
import { mean } from '../../main/evaluation/agreement';
import { startBackend } from '../../main/training/backend';
import mazeEmbedding from '../../main/evaluation/embedding.weights.json';
import { SHIPPED_STYLE } from '../../shared/policy/style/shipped-style';
import type { Experiment } from '../../main/training/settings';
import { randomStarts } from '../../main/training/starts';
import { teacherExamples } from '../../research/style/examples';
import { fitStyle } from '../../research/style/fit';
import { trainPolicy } from '../../main/training/train';
import type { Bundle } from '../../shared/bundle/bundle';
import { createHinter } from '../../shared/hints/hinter';
import type { Demonstration, TrainingRequest } from '../../shared/bundle/training-types';
import type { RankedChoice } from '../../shared/policy/policy';
import { loadMatrix, storeMatrix } from '../../shared/policy/network/weights';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { seededRandom } from '../../shared/random';
import { nextOf, trained } from '../support/bundles';
import { describeWithReference, referencePath } from '../support/reference';
import { exampleFile, exampleTask } from '../support/tasks';

const ROUTE = 'hour-of-code/04';
/** A loop with no test: a kind of task that no teacher has rated. */
const ZIGZAG = 'hour-of-code/12';

const quickly = (name: string, request: Partial<TrainingRequest> = {}, experiment: Experiment = {}) =>
  trainPolicy({ task: exampleFile(name), seed: 1, reinforce: false, ...request }, undefined, experiment);

type Taste = (choices: readonly RankedChoice[]) => RankedChoice | undefined;

const cutsFirst: Taste = (choices) => choices.find(({ edit }) => edit.kind === 'remove' && edit.at[0] === 0);

/** The shipped style, but unsure of everything. */
function hesitant(): Experiment {
  const { weights } = SHIPPED_STYLE;
  const faint = loadMatrix(weights).map((weight) => weight / 20);
  return { style: { ...SHIPPED_STYLE, weights: storeMatrix(faint, weights.rows, weights.columns) } };
}

/** What someone of this taste does on distinct random programs, of those on which they have a view. */
function examplesOf(bundle: Bundle, taste: Taste, count: number): Demonstration[] {
  const hinter = createHinter(bundle);
  const draw = randomStarts(hinter.task, seededRandom(5), 6);
  const examples = new Map<string, Demonstration>();
  while (examples.size < count) {
    const program = printProgram(draw());
    const choice = taste(hinter.candidates(parseProgram(program)));
    if (choice) examples.set(program, { program, next: [choice.text] });
  }
  return [...examples.values()];
}

function agreement(bundle: Bundle, examples: readonly Demonstration[], policyOnly = true) {
  const hinter = createHinter(bundle);
  return mean(
    examples.map(({ program, next }) => Number(next.includes(nextOf(hinter, program, policyOnly)))),
  );
}

const byLearners = (examples: readonly Demonstration[], weight: number) =>
  examples.map((example) => ({ ...example, weight, byLearners: true }));

describe('a teacher’s examples', () => {
  it('hold on their own program, and one alone changes nothing else', async () => {
    const program = 'repeat until goal { move; turn right; move; turn right; move }';
    const next = 'repeat until goal { move; turn right; move; turn right }';
    const plain = await trained(ZIGZAG);
    const taught = await trained(ZIGZAG, {}, { demonstrations: [{ program, next: [next] }] });
    expect(nextOf(createHinter(plain), program)).not.toBe(next);
    expect(nextOf(createHinter(taught), program)).toBe(next);
    expect(taught.policy).toEqual({ ...plain.policy, followed: [{ program, next: [next] }] });
  });

  it('carry over to other programs when they show a pattern', async () => {
    const plain = await quickly(ROUTE);
    const examples = examplesOf(plain, cutsFirst, 100);
    const [shown, heldOut] = [examples.slice(0, 40), examples.slice(40)];
    const taught = await quickly(ROUTE, { demonstrations: shown });
    expect(agreement(taught, heldOut)).toBeGreaterThan(agreement(plain, heldOut) + 0.1);
    expect(agreement(taught, shown)).toBe(1);
  });

  it('leave the style alone when they show none', async () => {
    const plain = await quickly(ROUTE);
    const random = seededRandom(2);
    const careless: Taste = (choices) => (random.next() < 0.3 ? random.pick(choices) : choices[0]);
    const taught = await quickly(ROUTE, { demonstrations: examplesOf(plain, careless, 40) });
    expect(taught.policy.style).toEqual(plain.policy.style);
  });
});

describe('learners’ edits', () => {
  it('change nothing on a kind of task that teachers have rated', async () => {
    const plain = await quickly(ROUTE, {}, hesitant());
    const demonstrations = byLearners(examplesOf(plain, cutsFirst, 40), 1000);
    const fed = await quickly(ROUTE, { demonstrations }, hesitant());
    expect(fed.policy).toEqual(plain.policy);
    expect(fed.report).toMatchObject({ demonstrations: 40, examplesUsed: 0 });
  });

  it('settle what the style leaves open elsewhere, if many agree and no teacher objects', async () => {
    const given = (request: Partial<TrainingRequest>) => quickly(ZIGZAG, request, hesitant());
    const plain = await given({});
    const examples = examplesOf(plain, cutsFirst, 150);
    const [seen, heldOut] = [examples.slice(0, 100), examples.slice(100)];
    const demonstrations = byLearners(seen, 10);
    const fed = await given({ demonstrations });
    expect(agreement(fed, heldOut)).toBeGreaterThan(agreement(plain, heldOut) + 0.1);
    expect((await given({ related: [{ task: exampleFile(ZIGZAG), demonstrations }] })).policy).toEqual(
      fed.policy,
    );
    expect((await given({ demonstrations: byLearners(seen, 1) })).policy).toEqual(plain.policy);

    const objection = examplesOf(plain, (choices) => choices[0], 40).find(
      (example) => agreement(fed, [example]) === 0,
    )!;
    const overruled = await given({ demonstrations: [objection, ...demonstrations] });
    expect(overruled.policy.style).toEqual(plain.policy.style);
  });

  it('never overrule a clear choice of the style', async () => {
    const plain = await quickly(ZIGZAG);
    const contrary = examplesOf(plain, (choices) => choices.at(-1)!, 40);
    expect((await quickly(ZIGZAG, { demonstrations: byLearners(contrary, 1000) })).policy).toEqual(
      plain.policy,
    );
  });

  it('are imitated by the paper’s method', async () => {
    const examples = examplesOf(await quickly(ROUTE), cutsFirst, 10);
    const paper = (demonstrations: readonly Demonstration[]) =>
      quickly(ROUTE, { method: 'paper', demonstrations }, { embedding: mazeEmbedding });
    expect(agreement(await paper(byLearners(examples, 10)), examples)).toBeGreaterThan(
      agreement(await paper([]), examples),
    );
  });
});

describeWithReference('real teachers’ hints', () => {
  const hintsOf = async (number: string) =>
    (
      await readTeacherHints(
        referencePath(`data/hour-of-code/${number}-teacher-hints.jsonl`),
        exampleFile(`hour-of-code/${number}`),
      )
    ).demonstrations;

  it.each([
    ['04', '18'],
    ['18', '04'],
  ])('for puzzle %s help a style that was fitted on puzzle %s', async (number, other) => {
    await startBackend();
    const style = fitStyle(teacherExamples(exampleTask(`hour-of-code/${other}`), await hintsOf(other)), []);
    const hints = await hintsOf(number);
    const [shown, heldOut] = [0, 1].map((half) => hints.filter((_, index) => index % 2 === half));
    const after = async (demonstrations: readonly Demonstration[]) =>
      agreement(await quickly(`hour-of-code/${number}`, { demonstrations }, { style }), heldOut, false);
    expect(await after(shown)).toBeGreaterThan((await after([])) + 0.05);
  });
});
