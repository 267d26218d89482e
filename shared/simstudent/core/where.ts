import type { Address, Element } from './domain';

/** One level of a path: the element of this kind that is this child, or any child when there is no index. */
export interface Level {
  readonly kind: string;
  readonly index?: number;
}

export type Pattern = readonly Level[];

/** The most specific path: it leads to this element alone. */
export function exactPattern(root: Element, address: Address): Pattern {
  let element = root;
  return address.map((index) => {
    element = element.children[index];
    return { kind: element.kind, index };
  });
}

/** The most specific path that takes in both, or undefined if they go through different kinds of element. */
export function generalise(a: Pattern, b: Pattern): Pattern | undefined {
  if (a.length !== b.length || a.some((level, at) => level.kind !== b[at].kind)) return undefined;
  return a.map((level, at) => (level.index === b[at].index ? level : { kind: level.kind }));
}

export function findMatches(root: Element, pattern: Pattern): Address[] {
  const found: Address[] = [];
  const visit = (element: Element, address: Address): void => {
    if (address.length === pattern.length) return void found.push(address);
    const { kind, index } = pattern[address.length];
    element.children.forEach((child, at) => {
      if (child.kind === kind && (index ?? at) === at) visit(child, [...address, at]);
    });
  };
  visit(root, []);
  return found;
}

export function printPattern(pattern: Pattern): string {
  return pattern
    .map(({ kind, index }) => (index === undefined ? `any ${kind}` : `${kind} ${index + 1}`))
    .join(' > ');
}
