import { InvalidArgumentError, Option } from 'commander';

export function parseWholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'the same seed gives the same result')
    .argParser(parseWholeNumber)
    .default(1);
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
