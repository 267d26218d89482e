import { REFERENCE, realLevels, skipped } from '../reference';
import type { Question } from './build';
import { format, median, quantile, type Part } from './compare';
import { randomPrograms } from './tasks';

/** Every real level outside plain mazes. An earlier build may lack these worlds, so there is no baseline. */
export const otherWorlds: Part = async ([build], { levels, programs }) => {
  if (!REFERENCE) return skipped('Real levels in other worlds');
  const results = [];
  for (const { name, file } of realLevels('worlds', 'other').slice(0, levels)) {
    const { seconds, megabytes, bundle } = await build.train(file);
    const questions = randomPrograms(file, (2 * programs) / 5).map((program): Question => [0, program]);
    const { times } = await build.ask((await build.export('esm', [bundle])).path, questions);
    const slowHint = quantile(times, 0.95);
    results.push({ seconds, megabytes, slowHint });
    console.error(`${name}: ${format(seconds, 's')}, ${format(megabytes, 'MB')}, ${format(slowHint, 'ms')}`);
  }
  const spread = (work: string, key: string, unit: string) => {
    const values = results.map((result) => result[key]);
    const range = `${format(Math.min(...values))} to ${format(Math.max(...values), unit)}`;
    return { work, measured: `median ${format(median(values), unit)}; ${range}` };
  };
  return [
    spread(`Train each of ${results.length} real levels in other worlds, whole command`, 'seconds', 's'),
    spread('… its peak memory', 'megabytes', 'MB'),
    spread('… a hint, 95th percentile, up to 12 blocks', 'slowHint', 'ms'),
  ];
};
