import type { Concept } from '../language/concepts';
import type { Task } from '../task/task';
import { NOTHING, type Grid, type Item } from '../world/grid';
import { describeCell, type Cell } from '../world/terrain';
import type { Fault } from '../world/world';

/** Where something is to be seen. `grid` counts every grid of the task, and `drawing` only the drawn ones, from 0. */
export interface GridPlace {
  readonly grid?: number;
  readonly drawing?: number;
  readonly cell?: Cell;
}

const MOST_UNKNOWNS_NAMED = 3;

export function placeOn({ grids }: Task, { index, drawing }: Grid, cell?: Cell): GridPlace {
  return {
    ...(grids.length > 1 && { grid: index, drawing }),
    ...(cell && { cell: { x: cell.x, y: cell.y } }),
  };
}

/** Words such as “ on grid 2”, which tell an author which grid is meant. Nothing where there is only one. */
export function onGrid({ grids }: Task, grid: Grid, near?: Cell): string {
  const distance = ({ x, y }: Cell): number => (near ? Math.abs(x - near.x) + Math.abs(y - near.y) : 0);
  const unknowns = grid.items
    .filter(({ isKindUnknown, isAmountUnknown }) => isKindUnknown || isAmountUnknown)
    .sort((a, b) => distance(a) - distance(b));
  const named = unknowns.slice(0, MOST_UNKNOWNS_NAMED).map(describeUnknown);
  const drawing = grids[grids.length - 1].drawing > 0 ? ` on grid ${grid.drawing + 1}` : '';
  if (named.length === 0) return drawing;
  const rest = unknowns.length > named.length ? ', among others' : '';
  return `${drawing} when ${new Intl.ListFormat('en-GB').format(named)}${rest}`;
}

function describeUnknown(item: Item): string {
  const { kind, amount, isAmountUnknown } = item;
  if (kind === NOTHING) return `${describeCell(item)} has nothing`;
  return `${describeCell(item)} has the ${kind}${isAmountUnknown ? ` with ${Math.abs(amount)}` : ''}`;
}

/** The sentence that a learner would get for one of the world's own faults, in quotation marks. */
export function describeFault({ world }: Task, { name, cell, values }: Fault, block = ''): string {
  const [template] = world.words[`run.${name}`] ?? [name];
  const filled: Readonly<Record<string, string | number>> = { ...values, block };
  const sentence = template.replace(/\{(\w+)\}/g, (_, key: string) => String(filled[key]));
  return `${cell ? `at ${describeCell(cell)}, ` : ''}a learner would be told “${sentence}”`;
}

const CONCEPT_NAMES: Readonly<Record<Concept, string>> = {
  loop: 'a loop',
  'nested loop': 'a loop inside a loop',
  condition: 'an “if”',
  'nested condition': 'an “if” inside an “if”',
  function: 'a function',
};

/** A concept, or a choice of blocks. */
export function describeRequirement(requirement: Concept | readonly string[]): string {
  return typeof requirement === 'string'
    ? CONCEPT_NAMES[requirement]
    : requirement.map((name) => `“${name}”`).join(' or ');
}
