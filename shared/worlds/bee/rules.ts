import type { Item } from '../../world/grid';
import { faultHere, findLeftOver, takeOne } from '../../world/kit';
import type { State } from '../../world/state';
import type { Action, Appearance, Fault, Sensor } from '../../world/world';

/** A flower with this much nectar never runs out. */
const ENDLESS = 99;

/**
 * The notes of a run: the two totals, then for each item whether it has been tested as it must be.
 * Note 0 is left to Farmer's “dig” and “fill”, which Code.org lets a program use in any world.
 */
const [NECTAR, HONEY, TESTED] = [1, 2, 3];
const [KIND_TESTED, NECTAR_TESTED] = [1, 2];
export const noteCount = ({ items }: State['grid']): number => TESTED + items.length;

const isFlower = (item: Item | undefined): boolean =>
  item?.kind === 'flower' || item?.kind === 'purple flower';
const isHive = (item: Item | undefined): boolean => item?.kind === 'hive';

/** A cloud that is always the same must still be looked under, and a purple flower must be asked for its nectar. */
function testsNeeded(item: Item): number {
  return (
    (item.isHidden ? KIND_TESTED : 0) |
    (item.kind === 'purple flower' && !item.isAmountUnknown ? NECTAR_TESTED : 0)
  );
}

/** Gives the item underfoot, and notes that it has had this test. */
function test(state: State, kind: number): Item | undefined {
  const item = state.grid.items[state.grid.itemIndexes[state.square]] as Item | undefined;
  if (item) state.setNote(TESTED + item.index, state.note(TESTED + item.index) | (testsNeeded(item) & kind));
  return item;
}

function count(state: State, total: number): undefined {
  state.setNote(total, state.note(total) + 1);
}

export const ACTIONS: readonly Action[] = [
  {
    name: 'get nectar',
    role: 'work',
    apply(state) {
      if (!isFlower(state.item)) return faultHere('noFlower', state);
      return (state.amount === ENDLESS ? undefined : takeOne(state, 'emptyFlower')) ?? count(state, NECTAR);
    },
  },
  {
    name: 'make honey',
    role: 'work',
    apply: (state) =>
      isHive(state.item) ? (takeOne(state, 'fullHive') ?? count(state, HONEY)) : faultHere('noHive', state),
  },
];

const stockOf = (amount: number): number => (amount === ENDLESS ? Infinity : amount);

export const totalOf = (state: State, name: string): number => state.note(name === 'nectar' ? NECTAR : HONEY);

export function appearance(item: Item | undefined, amount: number): Appearance | undefined {
  return item && { kind: item.kind, count: isFlower(item) ? stockOf(amount) : amount };
}

export const SENSORS: readonly Sensor[] = [
  { name: 'at flower', read: (state) => isFlower(test(state, KIND_TESTED)) },
  { name: 'at hive', read: (state) => isHive(test(state, KIND_TESTED)) },
  {
    name: 'nectar',
    isAmount: true,
    isFreeToLoop: true,
    read: (state) => (isFlower(test(state, NECTAR_TESTED)) ? stockOf(state.amount) : 0),
  },
  {
    name: 'honey',
    isAmount: true,
    isFreeToLoop: true,
    read: (state) => (isHive(state.item) ? state.amount : 0),
  },
  { name: 'nectar collected', isAmount: true, read: (state) => state.note(NECTAR) },
  { name: 'honey made', isAmount: true, read: (state) => state.note(HONEY) },
];

export function unmet(state: State): Fault | undefined {
  const { goals, items, isOneOfSeveral } = state.grid;
  const { nectar = 0, honey = 0 } = goals;
  if (state.note(NECTAR) < nectar)
    return { name: 'needNectar', values: { have: state.note(NECTAR), need: nectar } };
  if (state.note(HONEY) < honey)
    return { name: 'needHoney', values: { have: state.note(HONEY), need: honey } };
  for (const item of items) {
    const missing = testsNeeded(item) & ~state.note(TESTED + item.index);
    if (missing !== 0) return faultHere(missing & KIND_TESTED ? 'cloudUntested' : 'flowerUntested', item);
  }
  return isOneOfSeveral
    ? findLeftOver(state, (item) => (isHive(item) ? 'roomLeft' : 'nectarLeft'))
    : undefined;
}
