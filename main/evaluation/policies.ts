import { editDistance } from '../../shared/edits/distance';
import type { Hinter } from '../../shared/hints/hinter';
import type { Demonstration } from '../../shared/bundle/training-types';
import { poissonPath } from '../../shared/learner-data/poisson-path';
import type { Task } from '../../shared/task/task';
import { Embedding } from '../../shared/policy/network/embedding';
import { Targets } from '../../shared/policy/targets/targets';
import { softmax } from '../../shared/policy/network/network';
import { paperEdits } from '../../shared/policy/paper-observer';
import type { StoredEmbedding } from '../../shared/policy/network/weights';
import { printProgram } from '../../shared/language/print';
import type { Program } from '../../shared/language/program';
import type { Random } from '../../shared/random';
import { trainRegression } from './regression';
import type { Chances, HintPolicy } from './agreement';

const evenly = (texts: readonly string[]): Chances => new Map(texts.map((text) => [text, 1 / texts.length]));
const successors = (task: Task, program: Program): Program[] =>
  paperEdits(task, program).map(({ next }) => next);
const textsOf = (programs: readonly Program[]): string[] => programs.map((program) => printProgram(program));

function leastBy<T>(items: readonly T[], cost: (item: T) => number, slack = 0): T[] {
  const costs = items.map(cost);
  const least = costs.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, index) => costs[index] <= least + slack);
}

/** The network's probabilities, with the hint that a learner gets or, if `policyOnly`, the network's own. */
export function trainedPolicy(name: string, hinter: Hinter, policyOnly = false): HintPolicy {
  return {
    name,
    chances(program) {
      const chances = new Map<string, number>();
      for (const { text, probability } of hinter.candidates(program))
        chances.set(text, (chances.get(text) ?? 0) + probability);
      return chances;
    },
    firstChoice(program) {
      const answer = hinter.hint(program, { policyOnly });
      return answer.status === 'hint' ? answer.next : undefined;
    },
  };
}

export function randomPolicy(task: Task): HintPolicy {
  return { name: 'RANDOM-HP', chances: (program) => evenly(textsOf(successors(task, program))) };
}

/** A softmax over how often learners made each edit. */
export function frequentNextPolicy(task: Task, demonstrations: readonly Demonstration[]): HintPolicy {
  const seen = new Map<string, number>();
  for (const { program, next, weight = 1 } of demonstrations) {
    for (const other of next)
      seen.set(`${program}\n${other}`, (seen.get(`${program}\n${other}`) ?? 0) + weight);
  }
  const chances = (program: Program): Chances => {
    const texts = textsOf(successors(task, program));
    const shares = softmax(
      Float32Array.from(texts, (text) => 1 + (seen.get(`${printProgram(program)}\n${text}`) ?? 0)),
    );
    return new Map(texts.map((text, index) => [text, shares[index]]));
  };
  return { name: 'FREQNEXT-HP', chances };
}

/** The edit whose embedding is nearest to where a regression says that learners go next. */
export function regressionPolicy(
  task: Task,
  stored: StoredEmbedding,
  demonstrations: readonly Demonstration[],
  random: Random,
): HintPolicy {
  const embedding = new Embedding(stored);
  const predict = trainRegression(embedding, demonstrations, random);
  const chances = (program: Program): Chances => {
    const aim = predict(program);
    const missBy = (next: Program): number =>
      Math.hypot(...embedding.embed(next).map((value, index) => value - aim[index]));
    return evenly(textsOf(leastBy(successors(task, program), missBy)));
  };
  return { name: 'REGRESSION-HP', chances };
}

const SEARCH_BUDGET = 300;

/** Any edit that leaves the fewest edits to a solution. The quick distance picks those worth a search. */
export function shortestDistancePolicy(task: Task): HintPolicy {
  const goals = new Targets(task, []);
  const distance = (next: Program): number =>
    Math.min(...task.solutions.map((solution) => editDistance(next, solution, SEARCH_BUDGET)));
  const chances = (program: Program): Chances => {
    const near = leastBy(successors(task, program), (next) => goals.nearest(next).distance, 1);
    return evenly(textsOf(leastBy(near, distance)));
  };
  return { name: 'Shortest edit distance', chances };
}

export function poissonPolicy(task: Task, counts: ReadonlyMap<string, number>): HintPolicy {
  const path = poissonPath(task, counts);
  return { name: 'Poisson path', chances: (program) => evenly([path.next(program) ?? []].flat()) };
}
