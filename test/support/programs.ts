import fc from 'fast-check';
import { placeableHeads, type Task } from '../../shared/task/task';
import { ALL_HEADS } from '../../shared/policy/tokens';
import type { Head } from '../../shared/language/blocks';
import { randomProgram } from '../../shared/language/random-program';
import { seededRandom } from '../../shared/random';

export const programsOf = (heads: readonly Head[], largest: number) =>
  fc.tuple(fc.nat(largest), fc.nat()).map(([size, seed]) => randomProgram(heads, size, seededRandom(seed)));

export const anyProgram = (largest: number) => programsOf(ALL_HEADS, largest);
export const programsFor = (task: Task, largest: number) => programsOf(placeableHeads(task), largest);
