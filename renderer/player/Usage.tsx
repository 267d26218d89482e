import type { ReactNode } from 'react';
import { idealSize, type Task } from '../../shared/task/task';
import { countMatching, limitsOf } from '../../shared/task/toolbox';
import { sizeOf } from '../../shared/language/program';
import { say } from '../../shared/wording/catalogue';
import { typeName } from '../../shared/wording/names';
import type { Draft } from '../blocks/workspace';

/** Loose blocks use up a hard limit, as the toolbox sees it, but do not count against the ideal. */
export function Usage({ task, draft }: { task: Task; draft: Draft }): ReactNode {
  const { messages, limits, blockLimit } = task;
  const placed = [draft.program, ...draft.loose].flat();
  const stated = limitsOf(task).filter(({ name }) => Object.hasOwn(limits, name));
  const ideal = idealSize(task);
  const counters = [
    {
      name: say(messages, 'player.blocks'),
      used: sizeOf(ideal === blockLimit ? placed : draft.program),
      limit: ideal,
    },
    ...stated.map((limit) => ({
      name: typeName(messages, limit),
      used: countMatching(placed, limit),
      limit: limit.most,
    })),
  ];
  return (
    <ul className="play-usage">
      {counters
        .filter(({ limit }) => limit > 0 && limit < Infinity)
        .map((counter) => (
          <li key={counter.name} data-over={counter.used > counter.limit || undefined}>
            {say(messages, 'player.used', counter)}
          </li>
        ))}
    </ul>
  );
}
