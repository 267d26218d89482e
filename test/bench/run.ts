import { readdirSync } from 'node:fs';
import { formatTable } from '../../main/cli/table';

export interface Row {
  readonly work: string;
  readonly measured: string;
  readonly bar: string;
  readonly baseline?: string;
}

const all = readdirSync(import.meta.dirname).flatMap((name) => /^(.*)\.bench\.ts$/.exec(name)?.[1] ?? []);
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark “${unknown}”. There are: ${all.join(', ')}.`);
  process.exit(2);
}
for (const name of wanted.length > 0 ? wanted : all) {
  const rows: Row[] = await (await import(`./${name}.bench.ts`)).default();
  const cells = rows.map(({ work, measured, bar, baseline }) => [work, measured, bar, baseline ?? '']);
  console.log(`\n${name}\n\n${formatTable([['Work', 'Measured', 'Bar', 'Baseline'], ...cells])}`);
}
