import { findEdit } from '../edits/legal';
import { isSolved, type Pin, type Task } from '../task/task';
import { printProgram } from '../language/print';
import { isSameProgram } from '../language/program';
import { quoteProgram, type Finding } from './finding';

/** What is wrong with pinned hints whatever the policy. A loop through the policy's own hints shows in training. */
export function checkPins(task: Task): Finding[] {
  const firstFor = new Map(task.pins.map((pin) => [printProgram(pin.program), pin] as const).reverse());

  const leadsBack = (pin: Pin): boolean => {
    const passed = new Set<Pin>();
    let next: Pin | undefined = pin;
    for (; next && !passed.has(next); next = firstFor.get(printProgram(next.next))) passed.add(next);
    return next === pin;
  };
  const findFault = (pin: Pin): string | undefined => {
    const [from, to] = [pin.program, pin.next].map(quoteProgram);
    const first = firstFor.get(printProgram(pin.program)) ?? pin;
    if (isSolved(task, pin.program)) return `is for ${from}, which is solved and gets no hint`;
    if (!findEdit(pin.program, pin.next, task)) {
      return findEdit(pin.program, pin.next)
        ? `leads to ${to}, which the toolbox, a limit or a locked block forbids`
        : `leads to ${to}, which is not one edit away from ${from}`;
    }
    if (!isSameProgram(first.next, pin.next)) {
      return `is for the same program as pinned hint ${task.pins.indexOf(first) + 1}, and says something else`;
    }
    return leadsBack(pin)
      ? `would send a learner round in a circle: other pinned hints lead back to ${from}`
      : undefined;
  };

  return task.pins.flatMap((pin, index): Finding[] => {
    const fault = findFault(pin);
    const message = `Pinned hint ${index + 1} ${fault}.`;
    return fault ? [{ severity: 'error', code: 'bad-pin', message, field: 'pinnedHints', index }] : [];
  });
}
