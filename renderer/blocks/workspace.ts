import * as Blockly from 'blockly/core';
import { touchedCount, type Edit } from '../../shared/edits/edit';
import { toBlockState, type BlockState } from '../../shared/interop/blockly/json';
import { BODY_INPUTS, WHEN_RUN } from '../../shared/interop/blockly/names';
import { readProgram } from '../../shared/interop/read-program';
import { LIMITS } from '../../shared/limits';
import { holdsLock, withoutLocks } from '../../shared/language/locks';
import { printProgram } from '../../shared/language/print';
import {
  indexOf,
  listBlocks,
  makeBlock,
  parentAt,
  type Block,
  type Path,
  type Program,
} from '../../shared/language/program';
import { injectWorkspace, type WorkspaceOptions } from './inject';
import { countLocked, drawLocks, enforceLocks, lockData, lockMenu, locksIn } from './locks';
import { HintMarks, gapAt, type Ghost } from './marks';

/** What a workspace holds. Blocks carry their own locks, and their ids once they have been drawn. */
export interface Draft {
  readonly program: Program;
  /** Stacks that are not joined to “when run”. */
  readonly loose: readonly Program[];
}

const MARGIN = 24;
const SMALLEST_FIT = 0.45;

/** A Blockly workspace that speaks in programs and paths. Every program hangs from “when run”. */
export class ProgramWorkspace {
  readonly blockly: Blockly.WorkspaceSvg;
  private readonly options: WorkspaceOptions;
  private readonly onChange: (draft: Draft) => void;
  private readonly marks: HintMarks;
  private readonly hat: Blockly.BlockSvg;
  private readonly sizeWatcher: ResizeObserver;
  draft: Draft = { program: [], loose: [] };
  private hint: { readonly paths: readonly Path[]; readonly edit?: Edit } = { paths: [] };
  private usualScale: number | undefined;
  private lit: Blockly.BlockSvg | undefined;

  constructor(host: HTMLElement, options: WorkspaceOptions, first: Draft, onChange: (draft: Draft) => void) {
    this.options = options;
    this.onChange = onChange;
    this.blockly = injectWorkspace(host, options);
    this.marks = new HintMarks(this.blockly);
    this.hat = this.append({ type: WHEN_RUN.clew, x: MARGIN, y: MARGIN, deletable: false, movable: false });
    this.restore(first);
    this.blockly.addChangeListener((event) => this.notice(event));
    this.sizeWatcher = new ResizeObserver(() => {
      Blockly.svgResize(this.blockly);
      // A hint's own text may have taken the room in which its ghost was.
      if (!this.blockly.isDragging()) this.showHint(this.hint.paths, this.hint.edit);
    });
    this.sizeWatcher.observe(host);
  }

  /** One step that the user can undo. It does not call `onChange`. */
  setDraft({ program, loose }: Draft): void {
    const hasNewLoose = textOf(loose) !== textOf(this.draft.loose);
    const hasNewProgram = textOf([program]) !== textOf([this.draft.program]);
    if (!hasNewLoose && !hasNewProgram) return;
    Blockly.Events.setGroup(true);
    if (hasNewProgram) {
      this.hat.getNextBlock()?.dispose(false);
      const first = this.appendStack(program);
      if (first?.previousConnection) this.hat.nextConnection?.connect(first.previousConnection);
      Blockly.renderManagement.triggerQueuedRenders();
    }
    if (hasNewLoose) this.replaceLoose(loose);
    this.draft = this.read();
    this.showLocks();
    this.clearWayForProgram();
    Blockly.Events.setGroup(false);
  }

  /** Highlights blocks and, given an edit, draws its ghost. With no paths and no edit, it clears both. */
  showHint(paths: readonly Path[], edit?: Edit): void {
    this.hint = { paths, edit };
    Blockly.renderManagement.triggerQueuedRenders();
    const bounds = this.marks.show(
      paths.flatMap((path) => this.blockAt(path) ?? []),
      edit && this.ghostOf(edit),
    );
    this.zoomToFit(edit && bounds);
  }

  /** Lights the block that is running. */
  light(path: Path | undefined): void {
    this.lit?.removeClass('clew-running');
    this.lit = path && this.blockAt(path);
    if (!this.lit) return;
    this.lit.addClass('clew-running');
    const { top, left } = this.lit.getBoundingRectangle();
    this.blockly.scrollBoundsIntoView(new Blockly.utils.Rect(top, top + 2 * MARGIN, left, left + 2 * MARGIN));
  }

  dispose(): void {
    this.sizeWatcher.disconnect();
    this.marks.dispose();
    this.blockly.hideChaff();
    this.blockly.dispose();
  }

  /** Zooms out as far as a ghost needs, and back when it is gone. */
  private zoomToFit(ghost: Blockly.utils.Rect | undefined): void {
    const usual = this.usualScale ?? this.blockly.scale;
    const { width } = this.blockly.getMetricsManager().getViewMetrics();
    const scale = Math.min(usual, ghost ? Math.max(SMALLEST_FIT, width / (ghost.right + 2 * MARGIN)) : usual);
    this.usualScale = scale < usual ? usual : undefined;
    if (scale === this.blockly.scale) return;
    this.blockly.setScale(scale);
    this.blockly.scroll(0, this.blockly.scrollY);
    if (ghost) this.blockly.scrollBoundsIntoView(ghost);
  }

  private notice(event: Blockly.Events.Abstract): void {
    if (event instanceof Blockly.Events.BlockDrag && event.isStart) this.marks.clear();
    const isDrop = event instanceof Blockly.Events.BlockDrag && !event.isStart;
    if (this.blockly.isDragging() || (event.isUiEvent && !isDrop)) return;
    this.settle();
  }

  private settle(): void {
    const before = this.draft;
    if (this.blockly.getAllBlocks().some((block) => nestingOf(block) > LIMITS.programDepth))
      return this.restore(before);
    const after = this.read();
    if (!this.options.canLock && breaksLocks(before, after)) return this.restore(before);
    this.draft = after;
    this.showLocks();
    if (textOf([this.draft.program, ...this.draft.loose]) !== textOf([before.program, ...before.loose]))
      this.onChange(this.draft);
    if (printProgram(after.program) === printProgram(before.program))
      this.showHint(this.hint.paths, this.hint.edit);
    else this.showHint([]);
  }

  private restore(draft: Draft): void {
    this.hat.getNextBlock()?.dispose(false);
    this.replaceLoose([]);
    this.draft = { program: [], loose: [] };
    this.setDraft(draft);
    this.blockly.clearUndo();
  }

  private replaceLoose(stacks: readonly Program[]): void {
    for (const block of this.blockly.getTopBlocks()) if (block !== this.hat) block.dispose(false);
    let y = this.hat.getBoundingRectangle().bottom + 3 * MARGIN;
    for (const stack of stacks) {
      const first = this.appendStack(stack);
      first?.moveBy(2 * MARGIN, y);
      y += (first?.getHeightWidth().height ?? 0) + MARGIN;
    }
  }

  /** Moves loose stacks that the program covers to below everything else. */
  private clearWayForProgram(): void {
    Blockly.renderManagement.triggerQueuedRenders();
    const program = this.hat.getBoundingRectangle();
    for (const first of this.looseBlocks()) {
      const bounds = first.getBoundingRectangle();
      if (!bounds.intersects(program)) continue;
      const others = this.blockly.getTopBlocks().filter((block) => block !== first);
      const bottom = Math.max(...others.map((block) => block.getBoundingRectangle().bottom));
      first.moveBy(0, bottom + 3 * MARGIN - bounds.top);
    }
  }

  /** Oldest first, so that the order does not change when one is only moved. */
  private looseBlocks(): Blockly.BlockSvg[] {
    return this.blockly
      .getTopBlocks(false)
      .filter((block) => block !== this.hat && !block.isInsertionMarker());
  }

  private read(): Draft {
    return {
      program: this.readStack(this.hat),
      loose: this.looseBlocks().map((first) => this.readStack(first)),
    };
  }

  private readStack(first: Blockly.BlockSvg): Program {
    const withLocks = ({ type, field, bodies, id }: Block): Block => {
      const block = { ...makeBlock(type, field, ...bodies.map((body) => body.map(withLocks))), id };
      const locks = locksIn(this.drawnAs(block));
      return locks ? { ...block, locks } : block;
    };
    return readProgram(Blockly.serialization.blocks.save(first) ?? [], 'code.org').program.map(withLocks);
  }

  private appendStack(program: Program): Blockly.BlockSvg | undefined {
    const state = withLockData(toBlockState(withoutLocks(program)), program);
    return state && this.append(state);
  }

  private append(state: Blockly.serialization.blocks.State): Blockly.BlockSvg {
    return Blockly.serialization.blocks.append(state, this.blockly, { recordUndo: true }) as Blockly.BlockSvg;
  }

  private showLocks(): void {
    for (const { block } of [this.draft.program, ...this.draft.loose].flatMap((stack) => listBlocks(stack))) {
      const drawn = this.drawnAs(block);
      drawLocks(drawn);
      if (this.options.canLock)
        drawn.customContextMenu = (items) => items.unshift(...lockMenu(drawn, () => this.settle()));
      else enforceLocks(drawn, block);
    }
  }

  private drawnAs({ id = '' }: Block): Blockly.BlockSvg {
    return this.blockly.getBlockById(id) as Blockly.BlockSvg;
  }

  private ghostOf(edit: Edit): Ghost {
    const gap = edit.kind === 'add' ? edit.at : edit.kind === 'move' ? edit.to : undefined;
    const connection = gap && this.connectionAt(gap);
    const paths = Array.from({ length: touchedCount(edit) }, (_, index) =>
      edit.at.with(-1, indexOf(edit.at) + index),
    );
    return {
      kind: edit.kind,
      blocks: paths.flatMap((path) => this.blockAt(path) ?? []),
      block: 'head' in edit ? toBlockState([makeBlock(edit.head.type, edit.head.field)]) : undefined,
      gap: connection && gapAt(connection),
    };
  }

  private blockAt(path: Path): Blockly.BlockSvg | undefined {
    return this.connectionAt(path)?.targetBlock() ?? undefined;
  }

  /** The connection above the block, or the gap, at `path`. */
  private connectionAt(path: Path): Blockly.RenderedConnection | undefined {
    const owner = path.length > 1 ? this.blockAt(path.slice(0, -2)) : undefined;
    let connection =
      path.length > 1
        ? owner?.getInput(BODY_INPUTS[path[path.length - 2]])?.connection
        : this.hat.nextConnection;
    for (let index = 0; index < indexOf(path); index++)
      connection = connection?.targetBlock()?.nextConnection;
    return (connection ?? undefined) as Blockly.RenderedConnection | undefined;
  }
}

/** Some of Blockly's shortcuts delete a whole stack, or take even an immovable block out of its place. */
function breaksLocks(before: Draft, after: Draft): boolean {
  const undeletables = ({ program, loose }: Draft): number => countLocked([program, ...loose], 'undeletable');
  const homes = homesOfUnmovables(after.program);
  return (
    undeletables(after) < undeletables(before) ||
    countLocked(after.loose, 'unmovable') > countLocked(before.loose, 'unmovable') ||
    [...homesOfUnmovables(before.program)].some(([id, home]) => homes.has(id) && homes.get(id) !== home)
  );
}

/** By id, the id of the block that holds each. */
function homesOfUnmovables(program: Program): Map<Block['id'], Block['id']> {
  const placed = listBlocks(program).filter(({ block }) => holdsLock(block, 'unmovable'));
  return new Map(placed.map(({ block, path }) => [block.id, parentAt(program, path)?.id]));
}

/** The locks must be part of what is appended, or a redo would bring the blocks back without them. */
function withLockData(first: BlockState | undefined, program: Program): BlockState | undefined {
  let state = first;
  for (const { locks, bodies } of program) {
    if (!state) break;
    state.data = lockData(locks);
    for (const [index, body] of bodies.entries())
      withLockData(state.inputs?.[BODY_INPUTS[index]]?.block, body);
    state = state.next?.block;
  }
  return first;
}

function nestingOf(block: Blockly.Block | null): number {
  return block ? nestingOf(block.getSurroundParent()) + Math.min(1, block.statementInputCount) : 0;
}

function textOf(stacks: readonly Program[]): string {
  return stacks.map((stack) => printProgram(stack, true)).join('\n');
}
