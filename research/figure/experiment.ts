import { existsSync } from 'node:fs';
import { readLearnerData } from '../../main/data/learner-data';
import { scoreMethod, type MethodScore } from '../../main/evaluation/evaluate';
import {
  frequentNextPolicy,
  poissonPolicy,
  randomPolicy,
  regressionPolicy,
  shortestDistancePolicy,
  trainedPolicy,
} from '../../main/evaluation/policies';
import { drillsOnExamples, teacherExamples } from '../style/examples';
import { fitStyle } from '../style/fit';
import { learnEmbedding } from '../../main/training/paper/learn';
import { trainPolicy } from '../../main/training/train';
import { createHinter } from '../../shared/hints/hinter';
import type { Demonstration } from '../../shared/bundle/training-types';
import { toDemonstrations } from '../../shared/learner-data/demonstrations';
import { simulateClass } from '../../shared/playtest/simulate';
import { seededRandom, type Random } from '../../shared/random';
import { hourOfCodeData, type AnnotatedPuzzle } from '../annotated-puzzles';

type Counts = ReadonlyMap<string, number>;

/** One puzzle's data for one seed, in growing amounts. */
interface Supply {
  readonly unit: string;
  readonly countsFrom: string;
  /** For head and tail. */
  readonly counts: Counts;
  readonly heldOut: readonly Demonstration[];
  readonly portions: readonly { amount: number; demonstrations: readonly Demonstration[]; counts?: Counts }[];
}

export interface Trial {
  readonly puzzle: string;
  readonly seed: number;
  readonly unit: string;
  readonly countsFrom: string;
  readonly portions: readonly { readonly amount: number; readonly scores: readonly MethodScore[] }[];
}

/** The paper's 2⁹ − 1, 2¹² − 1 and 2¹⁵ − 1 students, here as submissions. */
const SUBMISSIONS = [0, 511, 4095, 32767];
const SHARES_OF_TEACHER_EDITS = [0, 1 / 8, 1 / 2];

async function realSubmissions(
  { file, task, hints }: AnnotatedPuzzle,
  path: string,
  random: Random,
): Promise<Supply> {
  const all = (await readLearnerData(path, file)).counts;
  const programs = [...all.keys()];
  const weights = [...all.values()];
  const portions = SUBMISSIONS.map((amount) => {
    const counts = new Map<string, number>();
    for (let drawn = 0; drawn < amount; drawn++) {
      const program = programs[random.weighted(weights)];
      counts.set(program, (counts.get(program) ?? 0) + 1);
    }
    return {
      amount,
      counts,
      demonstrations: amount > 0 ? toDemonstrations(task, { counts, trajectories: [] }) : [],
    };
  });
  return { unit: 'real submissions', countsFrom: 'real counts', counts: all, heldOut: hints, portions };
}

function teacherEdits({ file, hints }: AnnotatedPuzzle, seed: number, random: Random): Supply {
  const shuffled = random.shuffled(hints);
  const amounts = SHARES_OF_TEACHER_EDITS.map((share) => Math.floor(share * hints.length));
  return {
    unit: 'real teachers’ edits',
    countsFrom: 'simulated counts',
    counts: new Map(
      simulateClass({ task: file, seed }).wrongPrograms.map(({ program, count }) => [program, count]),
    ),
    heldOut: shuffled.slice(Math.max(...amounts)),
    portions: amounts.map((amount) => ({ amount, demonstrations: shuffled.slice(0, amount) })),
  };
}

/** Clew's teaching style is fitted on the `others` and the drills, so no method has seen this puzzle's hints. */
export async function runTrial(
  puzzle: AnnotatedPuzzle,
  others: readonly AnnotatedPuzzle[],
  seed: number,
): Promise<Trial> {
  const { file, task, number } = puzzle;
  const random = seededRandom(seed);
  const submissions = hourOfCodeData(`${number}-submissions.jsonl`);
  const supply = existsSync(submissions)
    ? await realSubmissions(puzzle, submissions, random)
    : teacherEdits(puzzle, seed, random);
  const style = fitStyle(
    others.flatMap((other) => teacherExamples(other.task, other.hints)),
    drillsOnExamples(),
  );
  const embedding = learnEmbedding(task, random);
  const score = (policy: Parameters<typeof scoreMethod>[0]): MethodScore =>
    scoreMethod(policy, supply.heldOut, supply.counts);
  const needNoData = [randomPolicy(task), shortestDistancePolicy(task)].map(score);

  const portions = [];
  for (const { amount, demonstrations, counts } of supply.portions) {
    console.error(`Puzzle ${number}, seed ${seed}, ${amount} ${supply.unit}`);
    const request = { task: file, seed, demonstrations };
    const learners = [
      trainedPolicy('Clew', createHinter(await trainPolicy(request, undefined, { style }))),
      trainedPolicy(
        'REINFORCE-HP',
        createHinter(await trainPolicy({ ...request, method: 'paper' }, undefined, { embedding })),
        true,
      ),
      regressionPolicy(task, embedding, demonstrations, random),
      frequentNextPolicy(task, demonstrations),
      ...(counts?.size ? [poissonPolicy(task, counts)] : []),
    ];
    portions.push({ amount, scores: [...learners.map(score), ...needNoData] });
  }
  return { puzzle: number, seed, unit: supply.unit, countsFrom: supply.countsFrom, portions };
}
