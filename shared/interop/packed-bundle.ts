import { base64 } from '@scure/base';
// The build for Node declares its own `require`, which clashes with the bundler's.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate/browser';
import type { Bundle } from '../bundle/bundle';
import { printSortedJson } from '../json';

type Trained = Pick<Bundle, 'grammar' | 'policy'>;
type Plain = Pick<Bundle, 'task' | 'taskHash' | 'solutions' | 'otherSolutions'>;

/** A bundle as an export carries it. */
export interface PackedBundle extends Plain {
  /** What training made is large, so it stays compressed until a hint needs it. */
  readonly trained: string;
}

export function packBundle({
  task,
  taskHash,
  solutions,
  otherSolutions,
  grammar,
  policy,
}: Bundle): PackedBundle {
  const trained = base64.encode(deflateSync(strToU8(printSortedJson({ grammar, policy }))));
  return { task, taskHash, solutions, otherSolutions, trained };
}

export function unpackBundle({ trained, ...plain }: PackedBundle): Plain & Trained {
  return { ...plain, ...(JSON.parse(strFromU8(inflateSync(base64.decode(trained)))) as Trained) };
}
