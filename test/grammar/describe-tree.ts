import type { ParseTree } from '../../shared/grammar/pcfg';

/** The tokens, with brackets around each phrase of two parts: `[[- 3] x]`. */
export function describeTree({ token, children }: ParseTree): string {
  const inside = token ?? children.map(describeTree).join(' ');
  return children.length > 1 ? `[${inside}]` : inside;
}
