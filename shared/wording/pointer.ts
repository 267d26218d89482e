import { isSameHead, type Head } from '../language/blocks';
import { countDefinitions, isDefinition, mainOf } from '../language/functions';
import { indexOf, sequenceAt, type Block, type Path, type Program } from '../language/program';
import { canSay, say, sayList, type Messages } from './catalogue';
import { blockName, elseName } from './names';

/** The block that a gap in a sequence is named by. “After” a block with a body could mean inside it. */
export function neighbourOf(program: Program, gap: Path): Path {
  const sequence = sequenceAt(program, gap);
  const index = indexOf(gap);
  const followsAction = index > 0 && sequence[index - 1].bodies.length === 0;
  return followsAction || index === sequence.length ? gap.with(-1, index - 1) : gap;
}

function countAlike(program: Program, head: Head): number {
  let count = 0;
  for (const block of program) {
    if (isSameHead(block, head)) count++;
    for (const body of block.bodies) count += countAlike(body, head);
  }
  return count;
}

/** Those that come before `path` in reading order. */
function countAlikeAbove(program: Program, [index, bodyIndex, ...inner]: Path, head: Head): number {
  let count = countAlike(program.slice(0, index), head);
  if (inner.length === 0) return count;
  const parent = program[index];
  if (isSameHead(parent, head)) count++;
  for (const body of parent.bodies.slice(0, bodyIndex)) count += countAlike(body, head);
  return count + countAlikeAbove(parent.bodies[bodyIndex], inner, head);
}

/**
 * Phrases that point at just one block, run of blocks or gap of a program. Like blocks are counted from
 * the top: within the body if the phrase names one, else within the whole program.
 */
export class Pointer {
  private readonly messages: Messages;
  private readonly program: Program;
  private readonly isMarked: boolean;

  /** With `isMarked`, what is pointed at is highlighted, and needs no counting. */
  constructor(messages: Messages, program: Program, isMarked = false) {
    this.messages = messages;
    this.program = program;
    this.isMarked = isMarked && canSay(messages, 'name.marked');
  }

  block(path: Path): string {
    const block = this.blockAt(path);
    const alike = countAlike(this.program, block);
    if (alike === 1) return blockName(this.messages, block);
    if (this.isMarked) return say(this.messages, 'name.marked', { name: blockName(this.messages, block) });
    const isInOneStack = countAlike(this.stackOf(path), block) === alike;
    return isInOneStack ? this.counted(path, 0) : this.within(path, this.amongNeighbours(path));
  }

  blocks(path: Path, count: number): string {
    if (count === 1) return this.block(path);
    if (this.isMarked) return say(this.messages, 'name.markedBlocks');
    if (count === sequenceAt(this.program, path).length) {
      return path.length === 1
        ? say(this.messages, 'name.wholeProgram')
        : say(this.messages, 'name.wholeBody', { inside: this.inside(path) });
    }
    const first = this.amongNeighbours(path);
    const last = this.amongNeighbours(path.with(-1, indexOf(path) + count - 1));
    return this.within(path, say(this.messages, count === 2 ? 'name.pair' : 'name.range', { first, last }));
  }

  gap(path: Path): string {
    const sequence = sequenceAt(this.program, path);
    if (sequence.length === countDefinitions(sequence))
      return path.length === 1 ? this.within(path, say(this.messages, 'place.first')) : this.inside(path);
    const neighbour = neighbourOf(this.program, path);
    const isAction = this.blockAt(neighbour).bodies.length === 0;
    const key =
      indexOf(neighbour) === indexOf(path) ? 'place.before' : isAction ? 'place.after' : 'place.below';
    if (this.isMarked) return say(this.messages, key, { block: this.block(neighbour) });
    return this.within(path, say(this.messages, key, { block: this.amongNeighbours(neighbour) }));
  }

  /** The body that `path` points into. */
  inside(path: Path): string {
    const parent = path.slice(0, -2);
    const hasTwoParts = this.blockAt(parent).bodies.length > 1;
    const key = !hasTwoParts ? 'place.inside' : path.at(-2) === 0 ? 'place.insideTop' : 'place.insideElse';
    return say(this.messages, key, { block: this.counted(parent, 0), else: elseName(this.messages) });
  }

  private within(path: Path, what: string): string {
    const definitions = countDefinitions(this.program);
    if (path.length > 1) return say(this.messages, 'place.within', { what, inside: this.inside(path) });
    if (definitions === 0 || path[0] < definitions) return what;
    const start = say(this.messages, 'name.quoted', { words: say(this.messages, 'block.start') });
    return say(this.messages, 'place.within', { what, inside: say(this.messages, 'place.main', { start }) });
  }

  private amongNeighbours(path: Path): string {
    return this.counted(path, path.length - 1);
  }

  /** Counts within the sequence that lies `depth` parts along the path. */
  private counted(path: Path, depth: number): string {
    const block = this.blockAt(path);
    const name = blockName(this.messages, block);
    const scope = depth === 0 ? this.stackOf(path) : sequenceAt(this.program, path.slice(0, depth + 1));
    const alike = countAlike(scope, block);
    if (alike === 1) return name;
    const place =
      depth === 0 ? path.with(0, Math.max(0, path[0] - countDefinitions(this.program))) : path.slice(depth);
    const number = countAlikeAbove(scope, place, block) + 1;
    if (number === alike && number > 2) return say(this.messages, 'name.last', { name });
    const ordinal = sayList(this.messages, 'name.ordinals').at(number - 1);
    return ordinal
      ? say(this.messages, 'name.nth', { name, ordinal })
      : say(this.messages, 'name.numbered', { name, number });
  }

  /** A function stands apart on the screen, so blocks are counted within it or within the main program. */
  private stackOf([index]: Path): Program {
    return isDefinition(this.program[index]) ? [this.program[index]] : mainOf(this.program);
  }

  private blockAt(path: Path): Block {
    return sequenceAt(this.program, path)[indexOf(path)];
  }
}
