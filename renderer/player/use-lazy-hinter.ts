import { useEffect, useEffectEvent, useState } from 'react';
import { createHinter, type Hinter } from '../../shared/hints/hinter';
import { unpackBundle, type PackedBundle } from '../../shared/interop/packed-bundle';
import type { Program } from '../../shared/language/program';
import type { Task } from '../../shared/task/task';
import type { HintSource } from './use-hint-ladder';

/** By then the task is on the screen, and the pupil is still reading it. Safari has no `requestIdleCallback`. */
const WARM_UP_DELAY = 400;

/**
 * A hinter that adds nothing to the time in which a task opens. A first hint is far slower than later ones, so
 * soon afterwards it works one out unseen, for `warmUp`.
 */
export function useLazyHinter(task: Task, bundle: PackedBundle, warmUp: Program | undefined): HintSource {
  const [source] = useState((): HintSource => {
    let hinter: Hinter | undefined;
    const load = (): Hinter => (hinter ??= createHinter(unpackBundle(bundle)));
    return {
      task,
      hint: (program, options) => load().hint(program, options),
      findMisconception: (program) => load().findMisconception(program),
    };
  });
  const warm = useEffectEvent(() => warmUp && source.hint(warmUp));
  useEffect(() => {
    const timer = setTimeout(() => warm(), WARM_UP_DELAY);
    return () => clearTimeout(timer);
  }, []);
  return source;
}
