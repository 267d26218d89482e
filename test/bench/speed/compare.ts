import type { Row } from '../run';
import type { Build } from './build';

export const FULL_SIZES = {
  rounds: 3,
  longSolutionBlocks: 195,
  programs: 500,
  realPrograms: Infinity,
  levels: Infinity,
  lessonTasks: 200,
  memoryTasks: 108,
  memoryHints: 45_000,
};
export type Sizes = typeof FULL_SIZES;

export const SMALL_SIZES: Sizes = {
  rounds: 1,
  longSolutionBlocks: 7,
  programs: 50,
  realPrograms: 100,
  levels: 1,
  lessonTasks: 3,
  memoryTasks: 3,
  memoryHints: 300,
};

/** The first build is this checkout's. A second is the baseline. */
export type Part = (builds: readonly Build[], sizes: Sizes) => Promise<Row[]>;

/** Values, by what was measured and its unit. */
export type Figures = readonly (readonly [work: string, value: number, unit: string])[];

export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
export const quantile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
export const median = (values: readonly number[]) => quantile(values, 0.5);

export const format = (value: number, unit = '') =>
  `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`.trim();

/** Measures the builds in turn, for so many rounds, and gives the median of each figure. */
export async function compare(
  builds: readonly Build[],
  rounds: number,
  measure: (build: Build) => Promise<Figures>,
): Promise<Row[]> {
  const runs: Figures[][] = builds.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, build] of builds.entries()) runs[index].push(await measure(build));
  return toRows(runs);
}

/** `runs` has each build's runs. */
export function toRows(runs: readonly Figures[][]): Row[] {
  return runs[0][0].map(([work, , unit], index) => {
    const [own, baseline] = runs.map((ofBuild) => median(ofBuild.map((figures) => figures[index][1])));
    const row = { work, measured: format(own, unit) };
    if (baseline === undefined) return row;
    return { ...row, baseline: format(baseline, unit), ratio: format(own / baseline) };
  });
}
