/** Writes grammars/algebra.json: made-up equations, each with the steps that solve it. */
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { TABLE_1 } from '../shared/simstudent/algebra/table';
import { seededRandom } from '../shared/random';

const PATH = 'grammars/algebra.json';
const EQUATIONS = 160;
const random = seededRandom(2013);

const anyNumber = (): number => (2 + random.below(18)) * (random.next() < 0.4 ? -1 : 1);
const rounded = (value: number): number => Number(value.toFixed(2));
const times = (factor: number, x: string): string =>
  factor === 1 ? x : factor === -1 ? `-${x}` : factor + x;
const plus = (term: string | number): string => (`${term}`.startsWith('-') ? `${term}` : `+${term}`);
const sum = (a: string | number, b: string | number): string =>
  random.next() < 0.6 ? a + plus(b) : b + plus(a);
const perhapsBracketed = (value: number): string =>
  value < 0 && random.next() < 0.5 ? `(${value})` : `${value}`;

/** The step that cancels a term, then each side as it is written out. */
function cancel(term: string | number, left: string, right: string): string[] {
  const size = `${term}`.replace('-', '');
  const [skill, sign] = `${term}`.startsWith('-') ? ['add', '+'] : ['subtract', '-'];
  return [`${skill} ${size}`, left + sign + size, right + sign + size];
}

function oneStep(a: number, x: string, c: number, written = times(a, x)): string[] {
  if (a === 1) return [x, `${c}`];
  const divisor = written.startsWith('(') ? `(${a})` : `${a}`;
  const steps = [`divide ${divisor}`, `${written}/${divisor}`, `${c}/${divisor}`];
  return [written, `${c}`, ...steps, x, `${rounded(c / a)}`];
}

function twoSteps(a: number, x: string, b: number, c: number): string[] {
  const left = sum(times(a, x), b);
  return [left, `${c}`, ...cancel(b, left, `${c}`), ...oneStep(a, x, c - b)];
}

/** Each gives the two sides, then the steps. */
const KINDS: ((x: string, a: number, b: number, c: number) => string[])[] = [
  (x, a, _, c) => oneStep(a, x, c, perhapsBracketed(a) + x),
  (x, a, b, c) => twoSteps(a, x, b, c),
  (x, _, b, c) => twoSteps(random.pick([1, -1]), x, b, c),
  (x, a, b, c) => {
    const d = a + anyNumber() || 1;
    const [left, right] = [sum(times(d, x), b), sum(times(a, x), c)];
    return [left, right, ...cancel(times(a, x), left, right), ...twoSteps(d - a, x, b, c)];
  },
  (x, a, _, c) => {
    const by = perhapsBracketed(a);
    return [`${x}/${by}`, `${c}`, `multiply ${by}`, `${x}/${by}*${by}`, `${c}*${by}`, x, `${a * c}`];
  },
  (x, a, b, c) => {
    const [left, rest] = [sum(`${a}/${x}`, b + c), -b];
    const multiplied = [`${a}/${x}`, `${rest}`, `multiply ${x}`, `${a}/${x}*${x}`, `${rest}*${x}`];
    return [left, `${c}`, ...cancel(b + c, left, `${c}`), ...multiplied, ...oneStep(rest, x, a)];
  },
  (x, a, b, c) => {
    const left = `${a}(${x}${plus(b)})`;
    return [left, `${a * c}`, `divide ${a}`, `${left}/${a}`, `${a * c}/${a}`, ...twoSteps(1, x, b, c)];
  },
];

const corpus: Record<string, string[]> = {};
while (Object.keys(corpus).length < EQUATIONS) {
  const [left, right, ...steps] = random.pick(KINDS)(
    random.pick([...'xxyz']),
    anyNumber(),
    anyNumber(),
    anyNumber(),
  );
  const lines = [left, right, ...steps].map((side, at, sides) => `${side} = ${sides[at + 1]}`);
  if (!TABLE_1.some(({ problem }) => lines.includes(problem))) corpus[`${left} = ${right}`] = steps;
}
writeFileSync(PATH, await format(JSON.stringify(corpus), { ...(await resolveConfig(PATH)), filepath: PATH }));
