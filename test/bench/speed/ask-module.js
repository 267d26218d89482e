// Plain JavaScript, so that the process holds nothing but the module and its questions.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [module, questionsPath] = process.argv.slice(2);
const questions = JSON.parse(readFileSync(questionsPath, 'utf8'));
const { hint } = await import(pathToFileURL(module).href);

const times = [];
const peaks = [];
for (const [task, program] of questions) {
  const started = performance.now();
  const { status, message } = hint(program, { task });
  times.push(performance.now() - started);
  if (status === 'error') throw new Error(`${program}: ${message}`);
  const isEndOfThird = 3 * times.length >= (peaks.length + 1) * questions.length;
  if (isEndOfThird) peaks.push(process.resourceUsage().maxRSS / 1024);
}
console.log(JSON.stringify({ times, peaks }));
