import type { ItemFile } from './drawing-file';

/** One of Code.org's block types, and what it is in Clew. */
export interface CodeOrgBlock {
  readonly type: string;
  /** An action's name, or `if`, `if else`, `while` or `until`. */
  readonly is: string;
  /** The sensor or the choice of a block that has no dropdown. */
  readonly field?: string;
  /** From each of its values to a sensor or a choice. The first is the default. */
  readonly dropdown?: { readonly name: string; readonly choices: Readonly<Record<string, string>> };
  /** The fields that compare an amount with a number. */
  readonly comparison?: { readonly operator: string; readonly number: string };
  /** The socket that says how many times it acts. In Clew that is a `repeat` around the action. */
  readonly timesSocket?: string;
  /** Code.org runs it with any skin. */
  readonly isInEveryWorld?: boolean;
}

/** What a cell of `serialized_maze` says besides its tile. Numbers that were saved as text are numbers here. */
export interface CodeOrgCell {
  readonly value?: number;
  /** The other end of an unknown amount. */
  readonly range?: number;
  readonly [key: string]: unknown;
}

export type CellItem = Pick<ItemFile, 'kind' | 'amount' | 'upTo' | 'hidden'>;

export interface CellContext {
  /** Whether the tile is a plain path, and not the start, the goal or a wall. */
  readonly isPath: boolean;
  /** The level's `properties`. */
  readonly settings: Readonly<Record<string, unknown>>;
}

/** How Code.org's levels and Blockly workspaces write a world. */
export interface CodeOrgWorld {
  /** The root tag of its levels. */
  readonly root: string;
  /** A level's skin picks its rules. The first is written for a task that was drawn in Clew. */
  readonly skins: readonly string[];
  /** A level with this root and no skin is of this world. */
  readonly isDefault?: boolean;
  /** Its blocks, besides those of plain mazes. Of two that say the same, the first is written. */
  readonly blocks: readonly CodeOrgBlock[];
  /** Its own actions and sensors, by the names of those that `isInEveryWorld` blocks have at home. */
  readonly standIns?: Readonly<Record<string, string>>;
  /** The setting that holds each of the task's `goals`. */
  readonly goals?: Readonly<Record<string, string>>;
  /** A program with more blocks than `ideal` fails. */
  readonly hasHardIdeal?: boolean;
  /** Settings that Clew only keeps for the export, each with a sentence that tells the author so. */
  readonly keptSettings?: Readonly<Record<string, string>>;
  /** Missing where nothing lies on the squares. */
  readonly cells?: {
    read(cell: CodeOrgCell, context: CellContext): CellItem | undefined;
    /** An item that does not come back from `read` as it was is refused. */
    write(item: CellItem | undefined): CodeOrgCell;
    /** A cell from the old arrays `maze` and `initial_dirt`. By default the dirt is its `value`. */
    fromOldArrays?(entry: string, dirt: number): CodeOrgCell;
    /** Entries of the old `maze` that are paths, besides `1`. */
    readonly oldPaths?: readonly string[];
    /** The settings that `read` looks at, as they are written. */
    readonly settings?: Readonly<Record<string, string>>;
  };
}

/** The amount of a cell, which is unknown if `range` differs from `value`. */
export function readAmounts({ value = 0, range = value }: CodeOrgCell): Pick<CellItem, 'amount' | 'upTo'> {
  return range === value
    ? { amount: value }
    : { amount: Math.min(value, range), upTo: Math.max(value, range) };
}

export function writeAmounts({ amount = 1, upTo = amount }: CellItem, sign = 1): CodeOrgCell {
  const ends = [sign * amount + 0, sign * upTo + 0];
  return { value: Math.min(...ends), range: Math.max(...ends) };
}
