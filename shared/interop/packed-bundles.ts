import { base64 } from '@scure/base';
// The build for Node declares its own `require`, which clashes with the bundler's.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate/browser';
import type { Bundle } from '../bundle/bundle';

type ExportedBundle = Omit<Bundle, 'format' | 'engine' | 'report'>;

/** A bundle as an export carries it. What training made is large, so it stays compressed until a hint needs it. */
export interface PackedBundle extends Omit<ExportedBundle, 'grammar' | 'policy'> {
  /** Indexes into the export's `parts`. */
  readonly trained: { readonly grammar: number; readonly style: number; readonly policy: number };
}

export interface PackedBundles {
  readonly bundles: readonly PackedBundle[];
  /** Compressed JSON. A part that tasks have in common, such as the teaching style, is here once. */
  readonly parts: readonly string[];
}

export function packBundles(bundles: readonly ExportedBundle[]): PackedBundles {
  const indexes = new Map<string, number>();
  const indexOf = (part: unknown): number => {
    const text = JSON.stringify(part);
    const index = indexes.get(text) ?? indexes.size;
    indexes.set(text, index);
    return index;
  };
  const packed = bundles.map(({ task, taskHash, solutions, otherSolutions, grammar, policy }) => {
    const { style, ...rest } = policy;
    const trained = { grammar: indexOf(grammar), style: indexOf(style), policy: indexOf(rest) };
    return { task, taskHash, solutions, otherSolutions, trained };
  });
  const parts = [...indexes.keys()].map((text) => base64.encode(deflateSync(strToU8(text))));
  return { bundles: packed, parts };
}

export function unpackBundle({ trained, ...bundle }: PackedBundle, parts: readonly string[]): ExportedBundle {
  const part = <T>(index: number): T => JSON.parse(strFromU8(inflateSync(base64.decode(parts[index])))) as T;
  return {
    ...bundle,
    grammar: part(trained.grammar),
    policy: { ...part<Bundle['policy']>(trained.policy), style: part(trained.style) },
  };
}
