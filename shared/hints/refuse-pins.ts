import { quoteProgram } from '../checks/finding';
import { checkPins } from '../checks/pins';
import { InputError } from '../errors';
import type { Bundle } from '../bundle/bundle';
import { createHinter, type Hinter } from './hinter';
import type { Task } from '../task/task';
import { isSameProgram } from '../language/program';

function refuseBadPins(task: Task): void {
  const [fault] = checkPins(task);
  if (fault) throw new InputError(fault.message);
}

/** Asked of every bundle that the command line writes, and of every export. */
export function refusePins(bundle: Bundle): void {
  if (!bundle.task.pinnedHints?.length) return;
  const hinter = createHinter(bundle);
  refuseBadPins(hinter.task);
  refuseLoopingPins(hinter);
}

/** Hints can only go round through a pin, so following each pin to its end finds every loop. */
function refuseLoopingPins(hinter: Hinter): void {
  for (const pin of hinter.task.pins) {
    const loop = hinter.findPinLoop(pin);
    if (!loop) continue;
    const culprit = hinter.task.pins.findLastIndex(({ program }) =>
      loop.some((other) => isSameProgram(other, program)),
    );
    throw new InputError(
      `Pinned hint ${culprit + 1} would make hints go round: ${loop.map(quoteProgram).join(' → ')}.`,
    );
  }
}
