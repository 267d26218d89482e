import { roleOf } from '../../language/blocks';
import { parseProgram } from '../../language/parse';
import { allBlocks, sizeOf, type Program } from '../../language/program';
import type { World } from '../../world/world';
import { ideasOf, type Idea } from './ideas';

const SIZES = { least: 4, most: 6 };
const SHOWN: readonly Idea[] = ['pattern', 'nestedLoop', 'branch', 'twoBranches'];

/** Short programs that a unit in this world could build up to, easiest first. */
export function exampleTargets(world: World): Program[] {
  const works = world.actions.some(({ role }) => role === 'work');
  const fitting = world.corpus
    .map((text) => parseProgram(text))
    .filter(
      (program) => program.length === 1 && sizeOf(program) >= SIZES.least && sizeOf(program) <= SIZES.most,
    )
    .filter((program) => allBlocks(program).some((block) => roleOf(block) === (works ? 'work' : 'turn')));
  return [
    ...new Set(
      SHOWN.flatMap((idea) => fitting.filter((program) => ideasOf(program).includes(idea)).slice(0, 1)),
    ),
  ];
}
