import { touchedBlocks } from '../../language/edit';
import { isSameHead, type Head } from '../../language/blocks';
import {
  comparePaths,
  countBefore,
  indexOf,
  parentAt,
  sequenceAt,
  type Block,
  type Path,
  type Program,
} from '../../language/program';
import type { Assessment } from '../candidates/assessment';
import { placeAt } from '../targets/tally';
import type { Candidate } from '../candidates/shortlist';

/** The place in a program where a candidate edit acts. */
export class EditSite {
  readonly at: Path;
  readonly sequence: Program;
  readonly index: number;
  /** Removing any one of several like neighbours is the same edit, so it stands for them all, from here on. */
  readonly first: number;
  readonly touched: Program;
  readonly old: Block | undefined;
  readonly fresh: Head | undefined;
  readonly parent: Block | undefined;
  /** In an `if else`, the body that the edit is not in. */
  readonly otherBody: Program | undefined;
  readonly place: number;
  readonly previous: Block | undefined;
  readonly following: Block | undefined;
  /** How many blocks come before it in reading order. */
  readonly blocksBefore: number;
  /** It only sets the block's own dropdown or count. */
  readonly isSwitch: boolean;
  /** It removes a block that has no bodies. */
  readonly cutsAction: boolean;
  private readonly firstAt: Path;

  constructor({ program, blocks }: Assessment, { edit }: Candidate) {
    const { at, kind } = edit;
    const sequence = sequenceAt(program, at);
    this.at = at;
    this.sequence = sequence;
    this.index = indexOf(at);
    this.touched = touchedBlocks(program, edit);
    this.old = this.touched.at(0);
    this.fresh = 'head' in edit ? edit.head : undefined;
    this.parent = parentAt(program, at);
    this.otherBody = this.parent?.bodies.at(1 - at[at.length - 2]);
    this.place = placeAt(program, at);
    this.isSwitch = kind === 'change' && this.old?.type === this.fresh?.type;
    this.cutsAction = kind === 'remove' && this.old?.bodies.length === 0;
    let first = this.index;
    while (this.cutsAction && first > 0 && isSameHead(sequence[first - 1], sequence[this.index])) first--;
    this.first = first;
    this.firstAt = at.with(-1, first);
    this.previous = first > 0 ? sequence[first - 1] : undefined;
    this.following = sequence.at(this.index + this.touched.length);
    this.blocksBefore = countBefore(blocks, at);
  }

  isAfter(path: Path | undefined): boolean {
    return path !== undefined && comparePaths(this.firstAt, path) > 0;
  }

  isBefore(path: Path | undefined): boolean {
    return path !== undefined && comparePaths(this.at, path) < 0;
  }

  isAt(path: Path | undefined): boolean {
    return path !== undefined && !this.isAfter(path) && !this.isBefore(path);
  }
}
