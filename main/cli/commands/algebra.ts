import { InvalidArgumentError, type Command } from 'commander';
import { describeProbability } from '../../../shared/grammar/describe';
import type { ProblemTried, Replication } from '../../../shared/simstudent/algebra/replication';

export function register(clew: Command): void {
  clew
    .command('algebra')
    .description('repeat the algebra result of the 2013 paper on a reflective SimStudent')
    .option('--try <equation>', 'set this problem instead of the paper’s; may be repeated', collect)
    .option(
      '--threshold <probability>',
      'reject an input that is no more likely than this',
      parseProbability,
      0,
    )
    .option('--json', 'print JSON')
    .action(async (options: { try?: string[]; threshold: number; json?: boolean }) => {
      const { replicateAlgebra } = await import('../../../shared/simstudent/algebra/replication');
      const result = replicateAlgebra(options.try, options.threshold);
      console.log(options.json ? JSON.stringify(result) : describe(result));
    });
}

function collect(equation: string, earlier: string[] = []): string[] {
  return [...earlier, equation];
}

function parseProbability(text: string): number {
  const probability = text.trim() === '' ? NaN : Number(text);
  if (!(probability >= 0 && probability <= 1)) throw new InvalidArgumentError('Give a number from 0 to 1.');
  return probability;
}

function describe({ demonstration, rules, attempts, verdicts }: Replication): string {
  const says = ({ step, rejected }: ProblemTried): string =>
    [
      ...rejected.map((own) => `rejects “${own}” by itself`),
      step ? `says “${step}”` : 'asks for a demonstration',
    ].join(', then ');
  const row = (...cells: string[]): string =>
    `  ${cells
      .map((cell) => cell.padEnd(15))
      .join('')
      .trimEnd()}`;
  const word = (accepted: boolean): string => (accepted ? 'accepted' : 'rejected');
  const agreed = verdicts.filter(({ accepted, acceptedInPaper }) => accepted === acceptedInPaper).length;
  return [
    `Shown “${demonstration.step}” for ${demonstration.problem}, it learns:`,
    ...rules.map((rule) => `  ${rule}`),
    ...attempts.flatMap(({ problem, withoutReflection, withReflection }) => [
      `\n${problem}`,
      `  Reflection off: ${says(withoutReflection)}`,
      `  Reflection on:  ${says(withReflection)}`,
      ...withReflection.rules
        .filter((rule) => !rules.includes(rule))
        .map((rule) => `  Its rule is now: ${rule}`),
    ]),
    `\nTable 1: ${agreed} of ${verdicts.length} verdicts agree with the paper`,
    row('Problem', 'Step', 'Probability', 'Verdict', 'Paper'),
    ...verdicts.map(({ problem, step, probability, accepted, acceptedInPaper }) =>
      row(problem, step, describeProbability(probability), word(accepted), word(acceptedInPaper)),
    ),
  ].join('\n');
}
