import { findEdit } from '../edits/legal';
import { findEdits } from '../edits/route-between';
import { MOST_NEW_BLOCKS, countThrownAway } from '../edits/step';
import { isSolved, type Pin, type Task } from '../task/task';
import { mainOf } from '../language/functions';
import { printProgram } from '../language/print';
import { countOf, isSameProgram, sizeOf, type Program } from '../language/program';
import { quoteProgram, type Finding } from './finding';

/** Whether a step brings in more blocks than a hint may. Calls that take the place of other blocks are free. */
export function bringsInTooMuch(program: Program, to: Program): boolean {
  const newCalls = Math.max(0, countOf(to, 'call') - countOf(program, 'call'));
  const free = sizeOf(mainOf(to)) <= sizeOf(mainOf(program)) ? newCalls : 0;
  return countThrownAway(to, program) - free > MOST_NEW_BLOCKS;
}

/** What is wrong with pinned hints whatever the policy. A loop through the policy's own hints shows in training. */
export function checkPins(task: Task): Finding[] {
  const firstFor = new Map(task.pins.map((pin) => [printProgram(pin.program), pin] as const).reverse());
  const endOf = (pin: Pin): Program => pin.to ?? pin.next;

  /** A learner may make the first edit of each step, or all of it. */
  const leadsBack = (pin: Pin): boolean => {
    const after = (one: Pin): Pin[] =>
      [one.next, endOf(one)].flatMap((end) => firstFor.get(printProgram(end)) ?? []);
    const reached = new Set(after(pin));
    for (const one of reached) for (const other of after(one)) reached.add(other);
    return reached.has(pin);
  };
  const findFault = (pin: Pin): string | undefined => {
    const [from, next, to] = [pin.program, pin.next, endOf(pin)].map(quoteProgram);
    const first = firstFor.get(printProgram(pin.program)) ?? pin;
    if (isSolved(task, pin.program)) return `is for ${from}, which is solved and gets no hint`;
    if (!findEdit(pin.program, pin.next, task)) {
      return findEdit(pin.program, pin.next)
        ? `leads to ${next}, which the toolbox, a limit or a locked block forbids`
        : `leads to ${next}, which is not one edit away from ${from}`;
    }
    if (isSameProgram(pin.program, endOf(pin))) return `ends at ${to}, which is where it began`;
    if (pin.to && bringsInTooMuch(pin.program, pin.to))
      return `ends at ${to}, which has more than ${MOST_NEW_BLOCKS} new blocks`;
    if (pin.to && !findEdits(task, pin.next, pin.to))
      return `ends at ${to}, which the toolbox, a limit or a locked block forbids`;
    if (!isSameProgram(first.next, pin.next) || !isSameProgram(endOf(first), endOf(pin))) {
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
