import { listBlocks, type Program } from '../language/program';
import { testOf } from '../language/tests';
import { LIMITS } from '../limits';
import type { ItemKind, World } from '../world/world';
import type { Context } from './context';
import type { Style } from './style';

/** What lies on a square. The amount is as a task file has it: never below 0. */
export interface Content {
  readonly kind: ItemKind;
  readonly amount: number;
}

const USUAL_AMOUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** All that could be put on a square, in the order in which to try it. `undefined` leaves the square bare. */
export class Contents {
  private readonly context: Context;
  private readonly style: Style;
  /** The author's kinds, then the world's others. */
  private readonly kinds: readonly (readonly ItemKind[])[];
  private readonly amounts: readonly number[];

  constructor(context: Context, world: World, program: Program, style: Style) {
    const numbers = listBlocks(program)
      .map(({ block: { field } }) => testOf(field)?.number ?? field)
      .filter((number) => typeof number === 'number');
    const products = numbers.flatMap((one) =>
      [1, ...numbers].flatMap((other) => [one * other, one * other + 1]),
    );
    this.context = context;
    this.style = style;
    this.kinds = [true, false].map((isOwn) =>
      world.items.filter(({ name }) => style.kinds.includes(name) === isOwn),
    );
    this.amounts = [...new Set([...USUAL_AMOUNTS, ...products])].filter(
      (amount) => amount > 0 && amount < LIMITS.amount,
    );
  }

  /** The least that will do. */
  forWork(): (Content | undefined)[] {
    return [undefined, ...combine(this.kinds.flat(), this.amounts)];
  }

  /** In an order of chance, so that a test goes either way. */
  forTest(isBareFirst: boolean): (Content | undefined)[] {
    const { random } = this.context;
    const small = random.shuffled(this.amounts.slice(0, this.style.amount));
    const kinds = this.kinds.flatMap((group) => random.shuffled(group));
    const items = [
      ...kinds.flatMap((kind) => combine([kind], small)),
      ...combine(kinds, this.amounts.slice(this.style.amount)),
    ];
    return isBareFirst ? [undefined, ...items] : [...items, undefined];
  }
}

/** As a grid has it: below 0 for a kind that counts down. */
export function amountOf({ kind, amount }: Content): number {
  return (kind.sign ?? 1) * (kind.isSingle ? 1 : amount) || 0;
}

function combine(kinds: readonly ItemKind[], amounts: readonly number[]): Content[] {
  const contents: Content[] = [];
  for (const amount of amounts)
    for (const kind of kinds) if (!kind.isSingle || amount === 1) contents.push({ kind, amount });
  return contents;
}
