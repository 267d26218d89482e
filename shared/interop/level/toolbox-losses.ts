import type { Task } from '../../task/task';
import { choicesIn, offersOf, quoteNames, typeOfName } from './choices';
import { chooseEntries, type Entry } from './write-toolbox';

/** Where Code.org's blocks cannot say what the task's toolbox, limits and lists of blocks do. */
export function describeToolboxLosses(task: Task, recommended: readonly (readonly string[])[]): string[] {
  const { world, toolbox, limits } = task;
  const entries = chooseEntries(task);
  const lacking = (names: readonly string[]): string[] =>
    [...new Set(names.flatMap((name) => choicesIn(world, name)))].filter(
      (choice) => offersOf(world, choice).length === 0,
    );
  const lists = {
    toolbox,
    'required blocks': task.requiredBlocks.flat(),
    'recommended blocks': recommended.flat(),
  };
  const gained = entries.flatMap(({ type, choices }) =>
    toolbox.includes(type) ? [] : choices.filter((choice) => !toolbox.includes(choice)),
  );
  const changed = Object.keys(limits).filter((name) => !isLimitKept(task, name, entries));
  return [
    ...Object.entries(lists).map(
      ([place, names]) =>
        lacking(names).length > 0 &&
        `Code.org has no block for ${quoteNames(lacking(names))}, which the level’s ${place} will lack.`,
    ),
    gained.length > 0 && `Code.org’s blocks also offer every ${quoteNames([...new Set(gained)])}.`,
    changed.length > 0 &&
      `Code.org limits each of its own blocks apart, so the limit on ${quoteNames(changed)} is not quite the same.`,
  ].filter((loss) => loss !== false);
}

/** It is if one Code.org block holds all that the name stands for, and no more. */
function isLimitKept({ world, limits }: Task, name: string, entries: readonly Entry[]): boolean {
  const covered = choicesIn(world, name);
  const [entry, another] = entries.filter(({ choices }) =>
    choices.some((choice) => covered.includes(choice)),
  );
  const isWhole = name === typeOfName(name);
  return !another && entry?.limit === limits[name] && (isWhole || entry.choices.join() === name);
}
