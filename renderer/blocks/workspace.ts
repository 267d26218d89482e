import * as Blockly from 'blockly/core';
import { toBlockState, type BlockState } from '../../shared/interop/blockly/json';
import { BODY_INPUTS, WHEN_RUN } from '../../shared/interop/blockly/names';
import { readProgram } from '../../shared/interop/read-program';
import { LIMITS } from '../../shared/limits';
import { definitionsOf, mainOf } from '../../shared/language/functions';
import { withoutLocks } from '../../shared/language/locks';
import { printProgram } from '../../shared/language/print';
import { listBlocks, makeBlock, type Block, type Path, type Program } from '../../shared/language/program';
import { asOneUndo } from './events';
import {
  DEFINITION,
  callsOf,
  definitionsIn,
  followRename,
  markCallsWithoutFunction,
  nameOn,
} from './functions';
import { markingOf, type ProgramHint } from './ghost';
import { fillToolbox, injectWorkspace } from './inject';
import { MARGIN, alongLine, arrangeFunctions, belowAll, uncoverLoose, scrollToLineStart } from './layout';
import { breaksLocks } from './locks';
import { drawLocks, enforceLocks, lockData, lockMenu, locksIn } from './block-locks';
import { HintMarks } from './marks';
import { toolboxEntries } from './toolbox';
import type { WorkspaceOptions } from './options';
import { drawnAt } from './paths';
import { HintZoom } from './zoom';

/** What a workspace holds. Blocks carry their own locks, and their ids once they have been drawn. */
export interface Draft {
  /** The functions, and what hangs from “when run”. */
  readonly program: Program;
  /** Every other stack. */
  readonly loose: readonly Program[];
}

/** A Blockly workspace that speaks in programs and paths. Each function is a stack beside “when run”. */
export class ProgramWorkspace {
  readonly blockly: Blockly.WorkspaceSvg;
  private readonly options: WorkspaceOptions;
  private readonly onChange: (draft: Draft) => void;
  private readonly marks: HintMarks;
  private readonly hat: Blockly.BlockSvg;
  private readonly zoom: HintZoom;
  private readonly sizeWatcher: ResizeObserver;
  draft: Draft = { program: [], loose: [] };
  private hint: ProgramHint = {};
  private toolboxText = '';
  private lit: Blockly.BlockSvg | undefined;

  constructor(host: HTMLElement, options: WorkspaceOptions, first: Draft, onChange: (draft: Draft) => void) {
    this.options = options;
    this.onChange = onChange;
    this.blockly = injectWorkspace(host, options);
    this.marks = new HintMarks(this.blockly);
    this.hat = this.append({ type: WHEN_RUN.clew, x: MARGIN, y: MARGIN, deletable: false, movable: false });
    this.zoom = new HintZoom(this.hat);
    this.restore(first);
    this.blockly.addChangeListener((event) => this.onEvent(event));
    let width = 0;
    this.sizeWatcher = new ResizeObserver(([{ contentRect }]) => {
      Blockly.svgResize(this.blockly);
      if (contentRect.width !== width) {
        this.arrange(true);
        scrollToLineStart(this.blockly);
      }
      width = contentRect.width;
      // A hint's own text may have taken the room in which its ghost was.
      if (!this.blockly.isDragging()) this.showHint(this.hint);
    });
    this.sizeWatcher.observe(host);
  }

  /** One step that the user can undo. It does not call `onChange`. */
  setDraft({ program, loose: given }: Draft): void {
    // A definition would be a function of the program, so only the blocks that it holds can lie loose.
    const loose = given
      .flatMap((stack) => [mainOf(stack), ...definitionsOf(stack).flatMap(({ bodies }) => bodies)])
      .filter((stack) => stack.length > 0);
    const hasNewLoose = textOf(loose) !== textOf(this.draft.loose);
    const hasNewProgram = textOf([program]) !== textOf([this.draft.program]);
    if (!hasNewLoose && !hasNewProgram) return;
    // Without the cache, each label of a long program has the browser work out its style.
    Blockly.utils.dom.startTextWidthCache();
    asOneUndo(() => {
      if (hasNewProgram) this.replaceProgram(program);
      this.refresh(this.read());
      if (hasNewLoose) {
        this.replaceLoose(loose);
        this.refresh(this.read());
      }
      uncoverLoose([this.hat, ...definitionsIn(this.blockly)], this.looseBlocks());
    });
    Blockly.utils.dom.stopTextWidthCache();
  }

  /** An empty hint clears the marks. */
  showHint(hint: ProgramHint): void {
    this.hint = hint;
    Blockly.renderManagement.triggerQueuedRenders();
    const bounds = this.marks.show(markingOf(this.hat, this.draft.program, hint));
    this.zoom.fit(hint.edits || hint.repeats ? bounds : undefined);
  }

  /** Lights the block that is running. */
  light(path: Path | undefined): void {
    this.lit?.removeClass('clew-running');
    this.lit = path && drawnAt(this.hat, path);
    if (!this.lit) return;
    this.lit.addClass('clew-running');
    const { top, left, right } = this.lit.getBoundingRectangle();
    const start = this.blockly.RTL ? right - 2 * MARGIN : left;
    this.blockly.scrollBoundsIntoView(
      new Blockly.utils.Rect(top, top + 2 * MARGIN, start, start + 2 * MARGIN),
    );
  }

  dispose(): void {
    this.sizeWatcher.disconnect();
    this.marks.dispose();
    this.blockly.hideChaff();
    this.blockly.dispose();
  }

  private onEvent(event: Blockly.Events.Abstract): void {
    if (event instanceof Blockly.Events.BlockDrag && event.isStart) this.marks.clear();
    if (event instanceof Blockly.Events.BlockChange) followRename(this.blockly, event);
    // A name counts once it is typed in full, and its calls have followed.
    const isTyping = event instanceof Blockly.Events.BlockFieldIntermediateChange;
    if (isTyping && this.blockly.getBlockById(event.blockId ?? '')?.type === DEFINITION) return;
    const isDrop = event instanceof Blockly.Events.BlockDrag && !event.isStart;
    if (this.blockly.isDragging() || (event.isUiEvent && !isDrop)) return;
    this.takeEdit();
  }

  /** Reports what the user has done, or takes it back if it is not allowed. */
  private takeEdit(): void {
    const before = this.draft;
    // Blockly has no limit on depth, and a program past Clew's could not be read.
    if (this.blockly.getAllBlocks().some((block) => nestingOf(block) > LIMITS.programDepth))
      return this.restore(before);
    const after = this.read();
    if (!this.options.canLock && breaksLocks(before, after)) return this.restore(before);
    this.refresh(after);
    this.showHint(printProgram(after.program) === printProgram(before.program) ? this.hint : {});
    if (textOf([this.draft.program, ...this.draft.loose]) !== textOf([before.program, ...before.loose]))
      this.onChange(this.draft);
  }

  /** Brings all that depends on the blocks up to date with them. */
  private refresh(draft: Draft): void {
    this.draft = draft;
    this.showLocks();
    this.showToolbox();
    markCallsWithoutFunction(this.blockly);
    this.arrange(false);
  }

  private showToolbox(): void {
    const entries = toolboxEntries(this.options, [this.draft.program, ...this.draft.loose]);
    const text = JSON.stringify(entries);
    if (text !== this.toolboxText && !this.options.readOnly) fillToolbox(this.blockly, entries);
    this.toolboxText = text;
  }

  private arrange(movesAll: boolean): void {
    arrangeFunctions(this.hat, definitionsIn(this.blockly), this.looseBlocks(), movesAll);
  }

  private restore(draft: Draft): void {
    this.hat.getNextBlock()?.dispose(false);
    for (const first of this.blockly.getTopBlocks()) if (first !== this.hat) first.dispose(false);
    this.refresh({ program: [], loose: [] });
    this.setDraft(draft);
    this.blockly.clearUndo();
  }

  /** Functions keep their places. A new one starts on top of “when run”, from where it is moved to a free place. */
  private replaceProgram(program: Program): void {
    const old = definitionsIn(this.blockly);
    const places = new Map(old.map((block) => [nameOn(block), block.getRelativeToSurfaceXY()]));
    this.hat.getNextBlock()?.dispose(false);
    for (const block of old) block.dispose(false);
    for (const definition of definitionsOf(program))
      this.appendStack([definition], places.get(String(definition.field)));
    const first = this.appendStack(mainOf(program));
    if (first?.previousConnection) this.hat.nextConnection?.connect(first.previousConnection);
  }

  private replaceLoose(stacks: readonly Program[]): void {
    for (const block of this.looseBlocks()) block.dispose(false);
    let y = belowAll([this.hat, ...definitionsIn(this.blockly)]);
    for (const stack of stacks) {
      const first = this.appendStack(stack, { x: alongLine(this.blockly, 2 * MARGIN), y });
      y += (first?.getHeightWidth().height ?? 0) + MARGIN;
    }
  }

  /** Oldest first, so that the order does not change when one is only moved. */
  private looseBlocks(): Blockly.BlockSvg[] {
    return this.blockly
      .getTopBlocks(false)
      .filter((block) => block !== this.hat && block.type !== DEFINITION && !block.isInsertionMarker());
  }

  private read(): Draft {
    return {
      program: this.readStacks([this.hat, ...definitionsIn(this.blockly)]),
      loose: this.looseBlocks().map((first) => this.readStacks([first])),
    };
  }

  private readStacks(firsts: readonly Blockly.BlockSvg[]): Program {
    const withLocks = ({ type, field, bodies, id }: Block): Block => {
      const block = { ...makeBlock(type, field, ...bodies.map((body) => body.map(withLocks))), id };
      const locks = locksIn(this.drawnAs(block));
      return locks ? { ...block, locks } : block;
    };
    const saved = firsts.map((first) => Blockly.serialization.blocks.save(first));
    return readProgram(saved, 'code.org').program.map(withLocks);
  }

  private appendStack(program: Program, { x, y } = { x: 0, y: 0 }): Blockly.BlockSvg | undefined {
    const state = withIdsAndLocks(toBlockState(withoutLocks(program)), program);
    return state && this.append({ ...state, x: alongLine(this.blockly, x), y });
  }

  private append(state: Blockly.serialization.blocks.State): Blockly.BlockSvg {
    return Blockly.serialization.blocks.append(state, this.blockly, { recordUndo: true }) as Blockly.BlockSvg;
  }

  private showLocks(): void {
    for (const { block } of [this.draft.program, ...this.draft.loose].flatMap((stack) => listBlocks(stack))) {
      const drawn = this.drawnAs(block);
      drawLocks(drawn);
      if (this.options.canLock)
        drawn.customContextMenu = (items) => items.unshift(...lockMenu(drawn, () => this.takeEdit()));
      else enforceLocks(drawn, block);
    }
    if (this.options.canLock) return;
    // A new name would change its calls too, and a task with only ready-made calls knows them by name.
    for (const definition of definitionsIn(this.blockly)) {
      const hasLockedCall = callsOf(this.blockly, nameOn(definition)).some((call) => !call.isOwnEditable());
      if (hasLockedCall || !this.options.toolbox.includes('function')) definition.setEditable(false);
    }
  }

  private drawnAs({ id = '' }: Block): Blockly.BlockSvg {
    return this.blockly.getBlockById(id) as Blockly.BlockSvg;
  }
}

/** The locks must be part of what is appended, or a redo would bring the blocks back without them. */
function withIdsAndLocks(first: BlockState | undefined, program: Program): BlockState | undefined {
  let state = first;
  for (const { id, locks, bodies } of program) {
    if (!state) break;
    state.id = id;
    state.data = lockData(locks);
    for (const [index, body] of bodies.entries())
      withIdsAndLocks(state.inputs?.[BODY_INPUTS[index]]?.block, body);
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
