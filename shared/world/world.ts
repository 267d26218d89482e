import type { Cell } from './terrain';
import type { CodeOrgWorld } from './code-org';
import type { DrawingFile } from './drawing-file';
import type { Grid, Item } from './grid';
import type { Sprites } from './sprites';
import type { State } from './state';

export const RULE_SETS = ['code.org', 'blockly-games'] as const;
export type Rules = (typeof RULE_SETS)[number];

/** By language, then by message key. */
export type Translations = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** Why a run ended, or why it did not win. The sentence for it has the key `run.NAME`. */
export interface Fault {
  readonly name: string;
  readonly cell?: Cell;
  /** For the sentence's placeholders. */
  readonly values?: Readonly<Record<string, number>>;
}

/** A block that does something on the grid. Worlds that share a name share the action. */
export interface Action {
  /** Its toolbox name. */
  readonly name: string;
  readonly role: 'move' | 'turn' | 'work';
  /** Its words in program text and on the block, if not its name. `%` stands for the choice. */
  readonly text?: string;
  readonly label?: string;
  readonly choices?: readonly string[];
  /** Changes the state, or leaves it alone and gives the fault that ends the run. */
  apply(state: State, choice: string): Fault | undefined;
}

/** Something that `if`, `while` and `until` can ask about. Reading it may leave a trace in the state. */
export interface Sensor {
  readonly name: string;
  /** Its words in program text and on the block, if not its name. */
  readonly text?: string;
  /** It gives a number, which a test compares with another. */
  readonly isAmount?: boolean;
  /** Code.org does not count the rounds of a loop on this sensor against `mostRounds`. */
  readonly isFreeToLoop?: boolean;
  /** Where it looks, in quarter turns to the right, if not underfoot. */
  readonly side?: number;
  read(state: State): boolean | number;
}

/** Something that an author can put on a square. */
export interface ItemKind {
  readonly name: string;
  /** A square of this kind starts with this times the item's amount. The default is 1. */
  readonly sign?: -1 | 0;
  /** It has no amount for the author to choose. */
  readonly isSingle?: boolean;
  /** The one of the world's `totals` that its amount can go towards. */
  readonly total?: string;
}

/** What a square shows. `kind` names a sprite, and the message `item.KIND`. */
export interface Appearance {
  readonly kind: string;
  readonly count?: number;
}

/** When a run that has met the goal stops and wins. Each includes the later ones. */
export type WinCheck = 'after moves' | 'at goal loops' | 'at the end';

/** A default text of the message catalogue, and when it is used. */
export type Message = readonly [text: string, description: string];

/** All that Clew knows of a kind of puzzle. */
export interface World {
  /** As the task file's `world` has it. */
  readonly name: string;
  readonly title: string;
  /** One sentence for an author who is choosing a world. */
  readonly summary: string;
  readonly actions: readonly Action[];
  readonly sensors: readonly Sensor[];
  readonly items: readonly ItemKind[];
  /** Whether a grid has a goal square, `G`. */
  readonly goalSquare: 'required' | 'optional' | 'none';
  /** What an author can leave open, so that one drawing stands for several grids. */
  readonly unknowns: readonly ('kind' | 'amount')[];
  /** Whether an item can be covered although its kind is certain. */
  readonly canHide?: boolean;
  /** Totals that a task can ask for in its `goals`. */
  readonly totals?: readonly string[];
  /** How far a run has got with one of `totals`. */
  totalOf?(state: State, name: string): number;
  /** Each grid comes with a picture of how it must be left. */
  readonly hasAfter?: boolean;
  /** The most loop rounds and calls in one run, where that is fewer than the steps allow. */
  readonly mostRounds?: number;
  /** How many numbers a run keeps besides the amount on each square. */
  noteCount?(grid: Grid): number;
  winCheck(rules: Rules, grid: Grid): WinCheck;
  /** The first thing that is still to be done, or nothing if the state wins. */
  unmet(state: State): Fault | undefined;
  /** The default is the item's kind, with the amount that is left. */
  appearance?(item: Item | undefined, amount: number): Appearance | undefined;
  /** Sentences for its faults (`run.NAME`), and the names of what its squares show (`item.KIND`). */
  readonly words: Readonly<Record<string, Message>>;
  /** Its words, blocks (`block.NAME`) and sensors (`test.NAME`) in other languages. Without them, those stay English. */
  readonly translations?: Translations;
  readonly sprites: Sprites;
  /** Correct programs in this world's blocks, from which the checker learns its grammar. */
  readonly corpus: readonly string[];
  /** Missing where Code.org has no such world. */
  readonly codeOrg?: CodeOrgWorld;
  /** What a new task starts as. */
  readonly starter: DrawingFile & {
    readonly toolbox: readonly string[];
    readonly goals?: Record<string, number>;
  };
}

export function appearanceOf(world: World, item: Item | undefined, amount: number): Appearance | undefined {
  return world.appearance ? world.appearance(item, amount) : item && { kind: item.kind, count: amount };
}
