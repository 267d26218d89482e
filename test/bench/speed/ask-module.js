// Plain JavaScript, and the questions stay outside the heap, so that the memory measured is the module's.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [module, questionsPath, count] = process.argv.slice(2);
const lines = readFileSync(questionsPath);
const { hint } = await import(pathToFileURL(module).href);

const times = new Float64Array(Number(count));
const peaks = [];
for (let index = 0, from = 0; index < times.length; index++) {
  const to = lines.indexOf('\n', from);
  const [task, program] = JSON.parse(lines.toString('utf8', from, to));
  from = to + 1;
  const started = performance.now();
  const { status, message } = hint(program, { task });
  times[index] = performance.now() - started;
  if (status === 'error') throw new Error(`${program}: ${message}`);
  const isEndOfThird = 3 * (index + 1) >= (peaks.length + 1) * times.length;
  if (isEndOfThird) peaks.push(process.resourceUsage().maxRSS / 1024);
}
console.log(JSON.stringify({ times: [...times], peaks }));
