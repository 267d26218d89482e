import { LOCKS, type Lock } from '../../language/program';

/** Each lock is one of these set to false. No block inherits it from the block above or around it. */
export const LOCK_ATTRIBUTES = {
  undeletable: 'deletable',
  unmovable: 'movable',
  uneditable: 'editable',
} as const;

/** A block as Blockly saved it, in XML or in JSON, before it is given a meaning. */
export interface SavedBlock {
  readonly type: string;
  readonly id?: string;
  readonly fields: ReadonlyMap<string, string>;
  readonly inputs: ReadonlyMap<string, Stack>;
  readonly isDisabled: boolean;
  readonly locks?: readonly Lock[];
  /** The choices of its dropdown, where Code.org's XML lists them, such as `2-10`. */
  readonly config?: string;
  /** The function that a call names in its mutation. */
  readonly mutationName?: string;
  readonly hasParameters?: boolean;
  /** Code.org lets nothing be joined below it. */
  readonly isClosedBelow?: boolean;
  readonly x: number;
  readonly y: number;
}

/** Blocks that are joined one below the other. */
export type Stack = readonly SavedBlock[];

export function readLocks(isFalse: (attribute: string) => boolean): Lock[] | undefined {
  const locks = LOCKS.filter((lock) => isFalse(LOCK_ATTRIBUTES[lock]));
  return locks.length > 0 ? locks : undefined;
}

export function blocksWithin(stack: Stack): SavedBlock[] {
  return stack.flatMap((block) => [block, ...[...block.inputs.values()].flatMap(blocksWithin)]);
}
