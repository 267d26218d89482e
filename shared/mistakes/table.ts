import { CONDITION_MISTAKES } from './condition-mistakes';
import { LOOP_MISTAKES } from './loop-mistakes';
import type { KnownMisconception } from './misconception';
import { SEQUENCE_MISTAKES } from './sequence-mistakes';

/** Every known misconception, for any world. docs/research/simulated-learners.md says what their rates rest on. */
export const MISCONCEPTIONS: readonly KnownMisconception[] = [
  ...SEQUENCE_MISTAKES,
  ...CONDITION_MISTAKES,
  ...LOOP_MISTAKES,
];

export function misconceptionWithId(id: string): KnownMisconception {
  const found = MISCONCEPTIONS.find((misconception) => misconception.id === id);
  if (!found) throw new Error(`No misconception has the id ${id}.`);
  return found;
}
