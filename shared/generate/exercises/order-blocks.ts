import { countBlocks } from '../../checks/finding';
import { BLOCKS } from '../../language/blocks';
import { isDefinition } from '../../language/functions';
import { listBlocks, type Block, type Program } from '../../language/program';
import { alignedDistance } from '../../edits/distance';
import { withLocks, type Drafter } from './draft';

const SHUFFLES = 12;

/** The solution's blocks in one stack, with nothing inside any. None can be added, deleted or changed. */
export const draftOrders: Drafter = ({ solution }, random) => {
  const blocks = listBlocks(solution).map(({ block }) => ({ ...block, bodies: block.bodies.map(() => []) }));
  const isFinal = ({ type }: Block): boolean => BLOCKS[type].isFinal;
  // Nothing can follow such a block, so a second one has to lie inside the first.
  const end = blocks.filter(isFinal).reduce<Program>((inner, block) => [{ ...block, bodies: [inner] }], []);
  const loose = blocks.filter((block) => !isDefinition(block) && !isFinal(block));
  return Array.from({ length: SHUFFLES }, (): Program => [
    ...blocks.filter(isDefinition),
    ...random.shuffled(loose),
    ...end,
  ])
    .map((program) => ({ program, edits: alignedDistance(program, solution) }))
    .sort((a, b) => b.edits - a.edits)
    .map(({ program }) => ({
      start: withLocks(program, () => ['undeletable', 'uneditable']),
      fields: { toolbox: [], limits: undefined, recommendedBlocks: undefined },
      note: `Learners arrange the solution’s ${countBlocks(blocks.length)}.`,
    }));
};
