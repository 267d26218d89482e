/** What is ticked once the box of `item` is set, in the order of `all`. */
export function withTick<T>(all: readonly T[], ticked: readonly T[], item: T, isTicked: boolean): T[] {
  return all.filter((other) => (other === item ? isTicked : ticked.includes(other)));
}
