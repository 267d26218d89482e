import { parseArgs } from 'node:util';
import { formatTable, percent } from '../main/cli/table';
import { mean } from '../main/evaluation/agreement';
import {
  FROM_NOTHING,
  WITHOUT_CLASS,
  WITHOUT_OWN_PRACTICE,
  WITHOUT_STYLE,
  WITH_EMBEDDING,
} from '../main/training/ablations';
import { Environment } from '../main/training/environment';
import type { Experiment } from '../main/training/recipes';
import { trainPolicy } from '../main/training/train';
import type { Bundle } from '../shared/bundle/bundle';
import type { TrainingRequest } from '../shared/bundle/training-types';
import { countThrownAway } from '../shared/edits/step';
import { createHinter, type Hinter } from '../shared/hints/hinter';
import { parseProgram } from '../shared/language/parse';
import type { Program } from '../shared/language/program';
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

function follow(hinter: Hinter, from: Program): { steps: number; cost: number } {
  const programs = [from, ...hinter.chain(from).map(({ step }) => parseProgram(step.to))];
  const thrownAway = programs
    .slice(1)
    .reduce((sum, program, index) => sum + countThrownAway(programs[index], program), 0);
  return { steps: programs.length - 1, cost: programs.length - 1 + thrownAway };
}

function floorsOf({ otherSolutions, grammar, policy }: Bundle, hinter: Hinter, { attempts }: Case): number[] {
  const context = createPolicyContext(hinter.task, otherSolutions.map(parseProgram), grammar, policy);
  const environment = new Environment(context);
  return attempts.map(({ program }) => leastCost(environment, program));
}

async function measure(title: string, cases: readonly Case[], variants: readonly Variant[]): Promise<void> {
  const rows = [['Policy', 'Steps', 'Longest', 'Cost', 'Right reason', 'CPU to train']];
  const floors: number[] = [];
  for (const [name, request, experiment] of variants) {
    const chains: ReturnType<typeof follow>[] = [];
    const verdicts: number[] = [];
    const seconds: number[] = [];
    for (const each of cases) {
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
    const steps = chains.map((chain) => chain.steps);
    const cost = mean(chains.map((chain) => chain.cost));
    const reasons = verdicts.length > 0 ? percent(mean(verdicts)) : '';
    rows.push([
      name,
      mean(steps).toFixed(2),
      `${Math.max(...steps)}`,
      cost.toFixed(2),
      reasons,
      `${mean(seconds).toFixed(2)} s`,
    ]);
  }
  rows.push(['No choice of steps costs less than', '', '', mean(floors).toFixed(2), '', '']);
  console.log(`\n${title}: ${floors.length} programs on ${cases.length} tasks\n\n${formatTable(rows)}`);
}

await measure('Simulated attempts', simulatedCases(), values.ablations ? VARIANTS : VARIANTS.slice(0, 2));
await measure('Model-labelled attempts', labelledCases(), VARIANTS.slice(0, 2));
