import { applyEdit, splice } from '../language/edit';
import { BLOCKS, isLoop, type Head } from '../language/blocks';
import { countDefinitions, findDefinition, isCall, isDefinition } from '../language/functions';
import {
  indexOf,
  listBlocks,
  makeBlock,
  sequenceAt,
  type Block,
  type Path,
  type Program,
} from '../language/program';
import type { Random } from '../random';
import type { Task } from '../task/task';
import { placeableHeads } from '../task/toolbox';
import { extractFunction } from './extract-function';

/** Neighbouring blocks of a program. */
interface Span {
  readonly at: Path;
  readonly blocks: Program;
  /** How many follow them in their sequence. */
  readonly after: number;
}

type Mutation = (program: Program, span: Span) => Program;

/** Makes random changes to programs. Some are several edits in one, since neither edit would gain on its own. */
export class Mutator {
  private readonly random: Random;
  /** Actions and calls. */
  private readonly simple: readonly Head[];
  /** The heads of each type. A type is drawn first, or the many counts and tests would crowd out the rest. */
  private readonly containers: readonly Head[][];
  private readonly loops: readonly Head[][];
  private readonly names: readonly Head['field'][];
  private readonly mutations: readonly Mutation[];
  private listed: Program = [];
  private paths: Path[] = [];

  constructor(task: Task, random: Random) {
    const heads = placeableHeads(task);
    const types = new Set(heads.filter((head) => !isDefinition(head)).map(({ type }) => type));
    const byType = [...types].map((type) => heads.filter((head) => head.type === type));
    this.random = random;
    this.simple = heads.filter((head) => !isContainer(head));
    this.containers = byType.filter(([head]) => isContainer(head));
    this.loops = byType.filter(([head]) => isLoop(head));
    this.names = heads.filter(isDefinition).map(({ field }) => field);

    const replace = (program: Program, { at, blocks }: Span, ...by: Block[]): Program =>
      splice(program, at, blocks.length, by);
    const add: Mutation = (program) => splice(program, this.gapIn(program), 0, [this.action()]);
    const change: Mutation = (program, { at, blocks }) => splice(program, at, 1, [this.changed(blocks[0])]);
    const move: Mutation = (program, span) => {
      const rest = replace(program, span);
      return splice(rest, this.gapIn(rest), 0, span.blocks);
    };
    const remove: Mutation = (program, span) => replace(program, span);
    const wrap: Mutation = (program, span) => replace(program, span, this.around(span.blocks));
    const withContainers: Mutation[] = [
      wrap,
      wrap,
      (program) => splice(program, this.gapIn(program), 0, [this.around([this.action()])]),
      (program, span) =>
        replace(program, span, this.around([random.next() < 0.5 ? span.blocks[0] : this.action()])),
    ];
    const withLoops: Mutation[] = [
      // A loop takes the place of what follows its body, or of what comes before.
      (program, { at, blocks, after }) =>
        splice(program, at, blocks.length + random.below(after + 1), [this.around(blocks, this.loops)]),
      (program, { at, blocks, after }) => {
        const first = at.length === 1 ? countDefinitions(program) : 0;
        const count = indexOf(at) - first + blocks.length + after;
        return splice(program, at.with(-1, first), count, [this.around(blocks, this.loops)]);
      },
    ];
    const withFunctions: Mutation[] = [
      (program, { at, blocks }) =>
        isCall(blocks[0]) && findDefinition(program, blocks[0].field) >= 0
          ? applyEdit(program, { kind: 'inline', at })
          : extractFunction(program, blocks, random.pick(this.names)),
    ];
    this.mutations = [
      ...[add, add, add, change, change, change, move, move, remove, remove],
      (program, span) => replace(program, span, this.action()),
      (program, { at, blocks: [{ bodies }] }) =>
        splice(program, at, 1, bodies.length > 0 ? random.pick(bodies) : []),
      ...(this.containers.length > 0 ? withContainers : []),
      ...(this.loops.length > 0 ? withLoops : []),
      ...(this.names.length > 0 ? withFunctions : []),
    ];
  }

  mutate(program: Program): Program {
    const { random } = this;
    if (this.simple.length === 0) return program;
    if (program !== this.listed) this.paths = pathsOf(program);
    this.listed = program;
    if (this.paths.length === 0) return splice(program, this.gapIn(program), 0, [this.action()]);
    const at = random.pick(this.paths);
    const rest = sequenceAt(program, at).slice(indexOf(at));
    const count = random.next() < 0.5 ? 1 : 1 + random.below(rest.length);
    return random.pick(this.mutations)(program, {
      at,
      blocks: rest.slice(0, count),
      after: rest.length - count,
    });
  }

  /** Walks down from the top, so that an empty body is as likely as any other. */
  private gapIn(program: Program): Path {
    const { random } = this;
    const path: number[] = [];
    for (let blocks = program, first = countDefinitions(program); ; first = 0) {
      const bodies: Path[] = [];
      blocks.forEach((block, index) => block.bodies.forEach((_, body) => bodies.push([index, body])));
      const gaps = blocks.length + 1 - first;
      const drawn = random.below(gaps + 3 * bodies.length);
      if (drawn < gaps) return [...path, first + drawn];
      const [index, body] = random.pick(bodies);
      path.push(index, body);
      blocks = blocks[index].bodies[body];
    }
  }

  private action(): Block {
    const { type, field } = this.random.pick(this.simple);
    return makeBlock(type, field);
  }

  private around(blocks: Program, types = this.containers, other?: Program): Block {
    const { type, field } = this.random.pick(this.random.pick(types));
    if (BLOCKS[type].bodyCount === 1) return makeBlock(type, field, blocks);
    return makeBlock(type, field, ...this.random.shuffled([blocks, other ?? [this.action()]]));
  }

  private changed(block: Block): Block {
    const { random } = this;
    if (!isContainer(block)) return this.action();
    const alike = this.containers.find(([{ type }]) => type === block.type);
    if (alike && random.next() < 0.6) return { ...block, field: random.pick(alike).field };
    if (this.containers.length === 0) return block;
    const other = this.around(block.bodies[0], this.containers, block.bodies[1]);
    // A test is more likely to be right than the kind of block that asks it.
    const kept = this.containers.some((heads) =>
      heads.some(({ type, field }) => type === other.type && field === block.field),
    );
    return kept ? { ...other, field: block.field } : other;
  }
}

const isContainer = ({ type }: Head): boolean => BLOCKS[type].bodyCount > 0;

function pathsOf(program: Program): Path[] {
  return listBlocks(program)
    .filter(({ block }) => !isDefinition(block))
    .map(({ path }) => path);
}
