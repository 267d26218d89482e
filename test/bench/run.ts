import { readdirSync } from 'node:fs';
import { Argument, program } from 'commander';
import { formatTable } from '../../main/cli/table';

export interface Row {
  readonly work: string;
  readonly measured: string;
  /** What the figure is compared with, from the same run. */
  readonly baseline?: string;
  readonly ratio?: string;
}

export interface BenchOptions {
  readonly against?: string;
  readonly only?: readonly string[];
  readonly small?: boolean;
}

const HEADINGS = { work: 'Work', measured: 'Measured', baseline: 'Baseline', ratio: 'Ratio' };
const ALL = readdirSync(import.meta.dirname).flatMap((name) => /^(.*)\.bench\.ts$/.exec(name)?.[1] ?? []);

function formatRows(rows: readonly Row[]): string {
  const columns = Object.keys(HEADINGS).filter((column) => rows.some((row) => row[column]));
  return formatTable([HEADINGS, ...rows].map((row) => columns.map((column) => row[column] ?? '')));
}

await program
  .name('npm run bench --')
  .description('Measures the built app, so run “npm run build” first.')
  .addArgument(new Argument('[benchmarks...]', 'all of them, if none is named').choices(ALL))
  .option('--against <checkout>', 'speed: another built checkout, to time beside this one')
  .option('--only <parts...>', 'speed: these parts alone')
  .option('--small', 'speed: a trial on small inputs')
  .action(async (names: string[], options: BenchOptions) => {
    for (const name of names.length > 0 ? names : ALL) {
      const { default: measure } = await import(`./${name}.bench.ts`);
      console.log(`\n${name}\n\n${formatRows(await measure(options))}`);
    }
  })
  .parseAsync();
