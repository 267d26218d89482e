import fc from 'fast-check';
import type { Task } from '../../shared/task/task';
import { placeableHeads } from '../../shared/task/toolbox';
import { ALL_COUNTS, BLOCKS, blockTypesOf, headsOf, type Head } from '../../shared/language/blocks';
import { randomProgram } from '../../shared/edits/random-program';
import { seededRandom } from '../../shared/random';
import { DEFAULT_WORLD } from '../../shared/worlds';

/** Every head of a world, with two functions. */
export const allHeads = (world = DEFAULT_WORLD) =>
  blockTypesOf(world).flatMap((type) =>
    headsOf(world, type, BLOCKS[type].fields === 'name' ? ['hop', 'go round'] : ALL_COUNTS.slice(0, 13)),
  );

export const programsOf = (heads: readonly Head[], largest: number) =>
  fc.tuple(fc.nat(largest), fc.nat()).map(([size, seed]) => randomProgram(heads, size, seededRandom(seed)));

export const anyProgram = (largest: number) => programsOf(allHeads(), largest);
export const programsFor = (task: Task, largest: number) => programsOf(placeableHeads(task), largest);
