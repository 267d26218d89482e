import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SEED } from '../../shared/bundle/training-types';

export function parseWholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'the same seed gives the same result')
    .argParser(parseWholeNumber)
    .default(DEFAULT_SEED);
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function forceOption(): Option {
  return new Option('--force', 'replace the output file even if Clew did not write it');
}

export function dataTaskOption(): Option {
  return new Option(
    '--data-task <name>',
    'what the learner data calls this task, such as its ProblemID',
  ).argParser(collect);
}
