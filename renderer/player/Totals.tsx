import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task } from '../../shared/task/task';
import { saySentence, say } from '../../shared/wording/catalogue';
import type { State } from '../../shared/world/state';
import { SpriteIcon } from '../grid/SpriteArt';

/** How far a run has got with each goal. */
export function Totals({ task, state }: { task: Task; state?: State }): ReactNode {
  const { world, messages } = task;
  const { goals } = task.grids[0];
  // In the world's order, since a bundle's file sorts the task's own.
  const names = (world.totals ?? []).filter((name) => goals[name] > 0);
  if (names.length === 0) return null;
  return (
    <ul className="play-totals">
      {names.map((name) => {
        const need = goals[name];
        const have = (state && world.totalOf?.(state, name)) ?? 0;
        return (
          <li key={name} data-met={have >= need || undefined}>
            <Check />
            <SpriteIcon sprite={world.sprites.items[name]?.sprite} />
            {saySentence(messages, 'grid.total', { name: say(messages, `item.${name}`), have, need })}
          </li>
        );
      })}
    </ul>
  );
}
