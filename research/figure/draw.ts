import { scaleBand, scaleLinear, scalePoint } from 'd3-scale';
import { line } from 'd3-shape';
import { mean } from '../../main/evaluation/agreement';
import type { MethodScore } from '../../main/evaluation/evaluate';
import type { Trial } from './experiment';

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
export const METHOD_COLOURS: Readonly<Record<string, string>> = {
  Clew: '#0072b2',
  'REINFORCE-HP': '#d55e00',
  'REGRESSION-HP': '#009e73',
  'FREQNEXT-HP': '#cc79a7',
  'Poisson path': '#e69f00',
  'Shortest edit distance': '#56b4e9',
  'RANDOM-HP': '#555555',
};

const WIDTH = 920;
const PANEL = { width: 380, height: 210, left: 60, top: 80, across: 460, down: 300 };
/** The paper shows head and tail at its least amount of data. */
const HEAD_AND_TAIL_PORTION = 1;
const y = scaleLinear([0, 1], [PANEL.height, 0]);

/** A method's scores at one amount of data, one for each seed. */
export function scoresOf(trials: readonly Trial[], portion: number, name: string): MethodScore[] {
  return trials.flatMap(({ portions }) => portions[portion].scores.filter((score) => score.name === name));
}

const label = (x: number, at: number, words: string | number, style = 'text-anchor="middle"'): string =>
  `<text x="${x}" y="${at}" ${style}>${words}</text>`;

function range(x: number, values: readonly number[], colour: string): string {
  return `<path d="M${x.toFixed(1)} ${y(Math.min(...values)).toFixed(1)}V${y(Math.max(...values)).toFixed(1)}" stroke="${colour}"/>`;
}

function panel(column: number, row: number, title: string, axis: string, marks: readonly string[]): string {
  const grid = y
    .ticks(5)
    .map(
      (tick) =>
        `<path d="M0 ${y(tick)}H${PANEL.width}" stroke="#e4e4e4"/>${label(-8, y(tick) + 4, `${100 * tick}%`, 'text-anchor="end"')}`,
    );
  return [
    `<g transform="translate(${PANEL.left + column * PANEL.across} ${PANEL.top + row * PANEL.down})">`,
    label(0, -14, title, 'font-weight="bold"'),
    label(PANEL.width / 2, PANEL.height + 38, axis),
    ...grid,
    ...marks,
    '</g>',
  ].join('\n');
}

function curves(trials: readonly Trial[]): string[] {
  const amounts = trials[0].portions.map(({ amount }) => amount);
  const x = scalePoint(amounts, [0, PANEL.width]).padding(0.25);
  const drawn = Object.entries(METHOD_COLOURS).flatMap(([name, colour]) => {
    const points = amounts
      .map((amount, portion) => ({
        at: x(amount) ?? 0,
        values: scoresOf(trials, portion, name).map(({ accuracy }) => accuracy),
      }))
      .filter(({ values }) => values.length > 0);
    const path = line().digits(1)(points.map(({ at, values }) => [at, y(mean(values))]));
    return path
      ? [
          `<path d="${path}" fill="none" stroke="${colour}" stroke-width="2"/>`,
          ...points.map(({ at, values }) => range(at, values, colour)),
        ]
      : [];
  });
  return [...drawn, ...amounts.map((amount) => label(x(amount) ?? 0, PANEL.height + 18, amount))];
}

function bars(trials: readonly Trial[]): string[] {
  const names = Object.keys(METHOD_COLOURS).filter(
    (name) => scoresOf(trials, HEAD_AND_TAIL_PORTION, name).length > 0,
  );
  const groups = scaleBand(['head', 'tail'] as const, [0, PANEL.width]).padding(0.15);
  const within = scaleBand(names, [0, groups.bandwidth()]).padding(0.12);
  return groups.domain().flatMap((end) => [
    label((groups(end) ?? 0) + groups.bandwidth() / 2, PANEL.height + 18, end === 'head' ? 'Head' : 'Tail'),
    ...names.flatMap((name) => {
      const values = scoresOf(trials, HEAD_AND_TAIL_PORTION, name).map((score) => score[end]?.accuracy ?? 0);
      const left = (groups(end) ?? 0) + (within(name) ?? 0);
      return [
        `<path d="M${left.toFixed(1)} ${y(0)}V${y(mean(values)).toFixed(1)}h${within.bandwidth().toFixed(1)}V${y(0)}z" fill="${METHOD_COLOURS[name]}"/>`,
        range(left + within.bandwidth() / 2, values, '#222'),
      ];
    }),
  ]);
}

/** The paper's Figure 4: a row for each puzzle, given its trials. */
export function drawFigure(rows: readonly (readonly Trial[])[]): string {
  let left = 20;
  const legend = Object.entries(METHOD_COLOURS).map(([name, colour]) => {
    const entry = `<rect x="${left}" y="18" width="12" height="12" fill="${colour}"/>${label(left + 17, 28, name, '')}`;
    left += 36 + 7 * name.length;
    return entry;
  });
  const panels = rows.flatMap((trials, row) => {
    const [{ puzzle, unit, countsFrom, portions }] = trials;
    const name = `Puzzle ${Number(puzzle)}`;
    return [
      panel(0, row, `${name}: accuracy as data grows`, `Training data: ${unit}`, curves(trials)),
      panel(
        1,
        row,
        `${name}: accuracy with ${portions[HEAD_AND_TAIL_PORTION].amount} ${unit}`,
        `Commonest and rarest programs, by ${countsFrom}`,
        bars(trials),
      ),
    ];
  });
  const height = PANEL.top + rows.length * PANEL.down;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="12" role="img">`,
    '<title>Agreement with teachers against the amount of training data</title>',
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    ...legend,
    ...panels,
    label(
      WIDTH / 2,
      height - 14,
      rows[0].length === 1
        ? 'One seed.'
        : `Means of ${rows[0].length} seeds. Upright lines span the lowest and the highest.`,
    ),
    '</svg>\n',
  ].join('\n');
}
