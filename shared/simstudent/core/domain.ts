import type { Arities, Facts } from './clause';

/** A part of the interface, or a node in the parse tree of what a part holds. */
export interface Element {
  /** A path is only ever widened to elements of the same kind. */
  readonly kind: string;
  /** What operators can read, if anything. */
  readonly value?: Value;
  readonly children: readonly Element[];
}

export interface Value {
  readonly type: string;
  readonly text: string;
}

/** The child to take at each level, from the root down. */
export type Address = readonly number[];

/** All that the learner perceives at one moment. Facts name an element by `nameOf` its address. */
export interface WorkingMemory {
  readonly root: Element;
  readonly facts: Facts;
}

export interface Act {
  readonly selection: Address;
  readonly action: string;
  readonly input: string;
}

export interface Demonstrated extends Act {
  /** The elements that matter. The input is explained from them and what lies under them. */
  readonly focus: readonly Address[];
}

export interface Operator {
  /** In words; each `%` stands for an operand. */
  readonly name: string;
  readonly takes: readonly string[];
  readonly gives: string;
  /** Undefined where it does not apply. */
  readonly apply: (...inputs: string[]) => string | undefined;
}

/** The background knowledge that is given to the learner. Everything else it learns. */
export interface Domain {
  readonly operators: readonly Operator[];
  readonly predicates: Arities;
  /** The most operators in one explanation. */
  readonly longestExplanation: number;
}

export function nameOf(address: Address): string {
  return address.join('.');
}

export function elementAt(root: Element, address: Address): Element {
  return address.reduce((element, index) => element.children[index], root);
}

/** The element's own address and those of everything under it, nearest first. */
export function addressesUnder(root: Element, address: Address): Address[] {
  const queue = [address];
  for (const parent of queue) {
    queue.push(...elementAt(root, parent).children.map((_, index) => [...parent, index]));
  }
  return queue;
}
