import { InvalidArgumentError, type Command } from 'commander';
import { InputError, within } from '../../../shared/errors';

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (!(seconds > 0 && seconds <= 3600)) throw new InvalidArgumentError('Give a number above 0, up to 3600.');
  return seconds;
}

export function register(clew: Command): void {
  clew
    .command('solve')
    .description('find the shortest programs that the toolbox, limits and locked blocks allow')
    .argument('<task>', 'a .clew.json file')
    .option('--seconds <number>', 'the longest to search', parseSeconds, 8)
    .option('--json', 'print JSON')
    .action(async (path: string, { seconds, json }: { seconds: number; json?: boolean }) => {
      const { readTaskFile } = await import('../../files/read');
      const { toTask } = await import('../../../shared/task/read-task');
      const { printProgram } = await import('../../../shared/language/print');
      const { sizeOf } = await import('../../../shared/language/program');
      const { solveTask } = await import('../../../shared/solver/solve');
      const file = readTaskFile(path);
      const task = within(path, () => toTask(file));
      const { solutions, provedShortest, obstacle } = solveTask(task, { milliseconds: seconds * 1000 });
      const texts = solutions.map((solution) => printProgram(solution));
      if (json) console.log(JSON.stringify({ solutions: texts, provedShortest, obstacle }));
      if (obstacle) throw new InputError(`${path}: ${obstacle.message}`);
      if (json) return;
      console.log(texts.join('\n'));
      const proof = provedShortest ? 'proved shortest' : 'not proved shortest; --seconds searches for longer';
      console.error(`Size ${sizeOf(solutions[0])}, ${proof}.`);
    });
}
