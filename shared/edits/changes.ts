import { countDefinitions, findDefinition, isDefinition } from '../language/functions';
import {
  blockAt,
  indexOf,
  listBlocks,
  makeBlock,
  parentAt,
  sequenceAt,
  type Block,
  type Path,
  type Program,
} from '../language/program';
import { applyEdit, touchedBlocks, type Edit, type EditKind } from '../language/edit';

/** One thing that a step does, told of the program as it stands, so that all of them can be drawn at once. */
export interface Change {
  readonly kind: EditKind;
  /** The blocks that it acts upon. An `add` has none. */
  readonly paths: readonly Path[];
  /** What comes in, with all that it holds once the step is made. */
  readonly blocks: Program;
  /** The new function, for `extract`. */
  readonly definition?: Block;
  /** For `add` and `move`. Blocks that move into a new block have none, since that block shows them. */
  readonly gap?: Path;
}

interface Turn {
  readonly edit: Edit;
  readonly before: Program;
  /** The ids of the blocks that the edit brought in. */
  readonly made: readonly string[];
}

/** What edits that are made one after another come to. */
export function changesOf(program: Program, edits: readonly Edit[]): Change[] {
  const replay = new Replay(program, edits);
  return replay.turns.map((turn) => replay.changeIn(turn)).filter((change) => change !== undefined);
}

/** The program with each block's id as `idOf` says. */
export function withEachId(
  program: Program,
  idOf: (block: Block, path: Path) => string | undefined,
  prefix: Path = [],
): Program {
  return program.map((block, index) => {
    const { type, field, locks } = block;
    const path = [...prefix, index];
    const id = idOf(block, path);
    const bodies = block.bodies.map((body, at) => withEachId(body, idOf, [...path, at]));
    return { type, field, bodies, id, locks };
  });
}

/** Follows each block through the edits, by an id of its own. */
class Replay {
  readonly turns: Turn[] = [];
  private readonly start: Program;
  private readonly end: Program;
  private readonly startPaths = new Map<Block['id'], Path>();
  private readonly endPaths: ReadonlyMap<Block['id'], Path>;
  /** For a new block: the learner's blocks that it goes around, or takes the place of. */
  private readonly replaced = new Map<Block['id'], readonly Path[]>();
  private readonly moved = new Set<Block['id']>();

  constructor(start: Program, edits: readonly Edit[]) {
    this.start = start;
    let program = withEachId(start, (_, path) => {
      const id = String(this.startPaths.size);
      this.startPaths.set(id, path);
      return id;
    });
    for (const edit of edits) {
      const before = program;
      const touched = touchedBlocks(before, edit);
      const made: string[] = [];
      program = withEachId(applyEdit(before, edit), (block) => {
        if (block.id !== undefined) return block.id;
        const id = `new ${this.replaced.size}`;
        this.replaced.set(id, isDefinition(block) ? [] : this.originsOf(touched));
        made.push(id);
        return id;
      });
      if (edit.kind === 'move') for (const { id } of touched) this.moved.add(id);
      this.turns.push({ edit, before, made });
    }
    this.end = program;
    this.endPaths = new Map(listBlocks(program).map(({ block, path }) => [block.id, path]));
  }

  changeIn({ edit, before, made }: Turn): Change | undefined {
    const { kind } = edit;
    const touched = touchedBlocks(before, edit);
    const paths = this.originsOf(touched);
    if (kind === 'inline') {
      const [body] = before[findDefinition(before, touched[0].field)].bodies;
      return { kind: body.length > 0 ? kind : 'remove', paths, blocks: this.withOwnIds(body) };
    }
    if (made.length > 0) return this.arrivalIn({ edit, before, made }, paths);
    if (paths.length === 0) return undefined;
    const endPath = this.endPaths.get(touched[0].id);
    if (kind === 'move') {
      const gap = endPath && !this.isShownByAnother(endPath) ? this.gapFor(before, edit.to) : undefined;
      return { kind, paths, blocks: [], gap };
    }
    if (kind !== 'change') return { kind, paths, blocks: [] };
    if (!endPath || this.isNew(touched[0])) return undefined;
    const changed = blockAt(this.end, endPath) as Block;
    const shown = this.isShownWhole(changed) ? changed : makeBlock(changed.type, changed.field);
    return { kind, paths, blocks: this.withOwnIds([{ id: changed.id, ...shown }]) };
  }

  /** New blocks that follow one another are one change. */
  private arrivalIn({ edit, before, made }: Turn, paths: readonly Path[]): Change | undefined {
    const at = this.endPaths.get(made.at(-1));
    const definition = this.end.find((block) => isDefinition(block) && made.includes(block.id ?? ''));
    if (edit.kind === 'extract') {
      const call = makeBlock('call', edit.head.field);
      const [whole] = this.withOwnIds(definition ? [definition] : []);
      return { kind: 'extract', paths, blocks: [call], definition: whole };
    }
    if (definition) return { kind: 'add', paths, blocks: this.withOwnIds([definition]), gap: edit.at };
    if (!at || this.isShownByAnother(at)) return undefined;
    const sequence = sequenceAt(this.end, at);
    const index = indexOf(at);
    if (paths.length > 0) return { kind: edit.kind, paths, blocks: this.withOwnIds([sequence[index]]) };
    const isAdded = (block: Block | undefined): boolean =>
      block !== undefined && !isDefinition(block) && this.replaced.get(block.id)?.length === 0;
    if (isAdded(sequence[index - 1])) return undefined;
    let end = index + 1;
    while (isAdded(sequence[end])) end++;
    const blocks = this.withOwnIds(sequence.slice(index, end));
    return { kind: 'add', paths, blocks, gap: this.gapFor(before, edit.at) };
  }

  /** Where a gap of a half-changed program lies in the learner's own. */
  private gapFor(program: Program, gap: Path): Path | undefined {
    const staying = (blocks: Program): Path[] =>
      this.originsOf(blocks.filter(({ id }) => !this.moved.has(id)));
    const sequence = sequenceAt(program, gap);
    const above = staying(sequence.slice(0, indexOf(gap))).at(-1);
    if (above) return above.with(-1, indexOf(above) + 1);
    const below = staying(sequence.slice(indexOf(gap))).at(0);
    if (below) return below;
    if (gap.length === 1) return [countDefinitions(this.start)];
    const parent = this.startPaths.get(parentAt(program, gap)?.id);
    const body = gap[gap.length - 2];
    return parent && blockAt(this.start, parent)?.bodies[body] && [...parent, body, 0];
  }

  private originsOf(blocks: Program): Path[] {
    return blocks.flatMap(({ id }) => this.replaced.get(id) ?? [this.startPaths.get(id) as Path]);
  }

  private isNew({ id }: Block): boolean {
    return this.replaced.has(id);
  }

  /** A new block, or one that gains a body with blocks in it, which have no place yet to be drawn in. */
  private isShownWhole(block: Block): boolean {
    const had = this.asItWas(block)?.bodies.length;
    return had === undefined || block.bodies.slice(had).some((body) => body.length > 0);
  }

  private isShownByAnother(endPath: Path): boolean {
    const parent = parentAt(this.end, endPath);
    return parent !== undefined && (this.isShownWhole(parent) || this.isShownByAnother(endPath.slice(0, -2)));
  }

  private asItWas({ id }: Block): Block | undefined {
    const path = this.startPaths.get(id);
    return path && blockAt(this.start, path);
  }

  private withOwnIds(blocks: Program): Program {
    return withEachId(blocks, (block) => this.asItWas(block)?.id);
  }
}
