import { parseArgs } from 'node:util';
import { formatTable, percent } from '../main/cli/table';
import { mean } from '../main/evaluation/agreement';
import {
  FROM_NOTHING,
  WITHOUT_CLASS,
  WITHOUT_OWN_PRACTICE,
  WITHOUT_STYLE,
  WITH_EMBEDDING,
} from './ablations';
import { Environment } from '../main/training/environment';
import type { Experiment } from '../main/training/settings';
import { trainPolicy } from '../main/training/train';
import type { Bundle } from '../shared/bundle/bundle';
import type { TrainingRequest } from '../shared/bundle/training-types';
import { countThrownAway } from '../shared/edits/step';
import { createHinter, type Hinter } from '../shared/hints/hinter';
import { parseProgram } from '../shared/language/parse';
import { splice } from '../shared/language/edit';
import { isSameProgram, listBlocks, type PlacedBlock, type Program } from '../shared/language/program';
import { findIdleTurns } from '../shared/policy/steps/cuts';
import { wins, type Task } from '../shared/task/task';
import { createPolicyContext } from '../shared/policy/context';
import { labelledCases, simulatedCases, type Case } from './chain-cases';
import { leastCost } from './least-cost';

// Follows whole chains of hints from typical attempts, with each part of the policy in and out.

type Variant = [name: string, request: Partial<TrainingRequest>, experiment?: Experiment];

const VARIANTS: readonly Variant[] = [
  ['Clew', {}],
  ['… without REINFORCE', { reinforce: false }],
  ['… without the checker', { reflection: false }],
  ['… without the style', {}, WITHOUT_STYLE],
  ['… with practice on other tasks alone', {}, WITHOUT_OWN_PRACTICE],
  ['With practice on its own task alone', {}, FROM_NOTHING],
  ['… with the LSTM embedding', {}, WITH_EMBEDDING],
  ['… without the simulated class', {}, WITHOUT_CLASS],
];

const { values } = parseArgs({
  options: { ablations: { type: 'boolean' }, seed: { type: 'string', default: '1' } },
});

interface Chain {
  readonly steps: number;
  readonly cost: number;
  readonly endsOddly: boolean;
}

/** It has a block that it could do without, or turns that partly cancel. The checker has no say in this. */
function isOdd(task: Task, solved: Program): boolean {
  const isNeedless = ({ path }: PlacedBlock): boolean => wins(task, splice(solved, path, 1, []));
  return findIdleTurns(solved).length > 0 || listBlocks(solved).some(isNeedless);
}

function follow(hinter: Hinter, from: Program): Chain {
  const { task } = hinter;
  const programs = [from, ...hinter.chain(from).map(({ step }) => parseProgram(step.to))];
  const thrownAway = programs
    .slice(1)
    .reduce((sum, program, index) => sum + countThrownAway(programs[index], program), 0);
  const [steps, end] = [programs.length - 1, programs[programs.length - 1]];
  const isAuthors = task.solutions.some((solution) => isSameProgram(solution, end));
  return { steps, cost: steps + thrownAway, endsOddly: !isAuthors && isOdd(task, end) };
}

function floorsOf({ otherSolutions, grammar, policy }: Bundle, hinter: Hinter, { attempts }: Case): number[] {
  const context = createPolicyContext(hinter.task, otherSolutions.map(parseProgram), grammar, policy);
  const environment = new Environment(context);
  return attempts.map(({ program }) => leastCost(environment, program));
}

async function measure(title: string, cases: readonly Case[], variants: readonly Variant[]): Promise<void> {
  const results = variants.map(() => ({
    chains: [] as Chain[],
    verdicts: [] as number[],
    seconds: [] as number[],
  }));
  const floors: number[] = [];
  for (const [number, each] of cases.entries()) {
    // Whichever variant meets a task first pays for compiling its code, so they take turns.
    for (let turn = 0; turn < variants.length; turn++) {
      const index = (number + turn) % variants.length;
      const [, request, experiment] = variants[index];
      const { chains, verdicts, seconds } = results[index];
      const started = process.cpuUsage();
      const bundle = await trainPolicy(
        { task: each.task, seed: Number(values.seed), ...request },
        undefined,
        experiment,
      );
      seconds.push(process.cpuUsage(started).user / 1e6);
      const hinter = createHinter(bundle);
      chains.push(...each.attempts.map(({ program }) => follow(hinter, program)));
      verdicts.push(
        ...each.attempts.flatMap(({ program, reason }) =>
          reason ? Number(hinter.diagnose(program) === reason) : [],
        ),
      );
      if (request.reinforce === false) floors.push(...floorsOf(bundle, hinter, each));
    }
  }
  const rows = results.map(({ chains, verdicts, seconds }, index) => [
    variants[index][0],
    mean(chains.map(({ steps }) => steps)).toFixed(2),
    `${Math.max(...chains.map(({ steps }) => steps))}`,
    mean(chains.map(({ cost }) => cost)).toFixed(2),
    percent(mean(chains.map(({ endsOddly }) => Number(endsOddly)))),
    verdicts.length > 0 ? percent(mean(verdicts)) : '',
    `${mean(seconds).toFixed(2)} s`,
  ]);
  const header = ['Policy', 'Steps', 'Longest', 'Cost', 'Odd endings', 'Right reason', 'CPU to train'];
  const floor = ['No choice of steps costs less than', '', '', mean(floors).toFixed(2), '', '', ''];
  console.log(
    `\n${title}: ${floors.length} programs on ${cases.length} tasks\n\n${formatTable([header, ...rows, floor])}`,
  );
}

await measure('Simulated attempts', simulatedCases(), values.ablations ? VARIANTS : VARIANTS.slice(0, 2));
await measure('Model-labelled attempts', labelledCases(), VARIANTS.slice(0, 2));
