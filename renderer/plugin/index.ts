import * as Blockly from 'blockly/core';
import type { HintAnswer, HintEdit } from '../../shared/platform/api';
import { bodyInputsOf } from '../../shared/interop/blockly/names';
import { HintMarks, copyStack, gapAt, type Ghost } from '../blocks/marks';
import type { ClewHintsOptions, HintPlugin } from './api';
import css from './plugin.css?inline';

interface OpenHint {
  readonly answer: HintAnswer;
  readonly blocks: string;
  shown: number;
}

/** How far a new function's ghost lies from the other blocks. */
const STACK_DISTANCE = 40;
const LABELS = { hint: 'Hint', solved: 'Your program looks right. Run it!' };

/** Adds Clew's hint button, highlights and ghost block to a Blockly workspace. It never changes the blocks. */
export class ClewHints implements HintPlugin {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly options: ClewHintsOptions;
  private readonly panel = Object.assign(document.createElement('div'), { className: 'clew-hints' });
  private readonly message = Object.assign(document.createElement('p'), { role: 'status' });
  private marks: HintMarks | undefined;
  private open: OpenHint | undefined;

  constructor(workspace: Blockly.WorkspaceSvg, options: ClewHintsOptions) {
    this.workspace = workspace;
    this.options = options;
  }

  init(): void {
    if (this.marks) return;
    const button = Object.assign(document.createElement('button'), {
      type: 'button',
      textContent: this.options.labels?.hint ?? LABELS.hint,
      onclick: () => this.showNext(),
      // Blockly would take Enter and Space for its own shortcuts.
      onkeydown: (event: KeyboardEvent) => event.stopPropagation(),
    });
    this.panel.replaceChildren(
      Object.assign(document.createElement('style'), { textContent: css }),
      button,
      this.message,
    );
    (this.options.container ?? this.workspace.getInjectionDiv()).append(this.panel);
    this.marks = new HintMarks(this.workspace);
    this.workspace.addChangeListener(this.notice);
  }

  showNext(): void {
    const blocks = this.printBlocks();
    const open = this.open?.blocks === blocks ? this.open : { answer: this.ask(), blocks, shown: 0 };
    const { answer } = open;
    const stages = answer.status === 'hint' ? answer.stages : [];
    open.shown = Math.min(open.shown + 1, stages.length);
    this.open = open;
    const stage = stages.at(open.shown - 1);
    const solved = answer.status === 'solved' ? (this.options.labels?.solved ?? LABELS.solved) : '';
    this.message.textContent = stage?.text ?? `${solved} ${answer.message ?? ''}`.trim();
    this.draw(open);
    this.options.onHint?.(stage, answer);
  }

  close(): void {
    if (!this.open) return;
    this.open = undefined;
    this.message.textContent = '';
    this.marks?.clear();
    this.options.onHint?.();
  }

  dispose(): void {
    this.close();
    this.workspace.removeChangeListener(this.notice);
    this.marks?.dispose();
    this.marks = undefined;
    this.panel.remove();
  }

  private readonly notice = (event: Blockly.Events.Abstract): void => {
    if (!this.open || (event.isUiEvent && !(event instanceof Blockly.Events.BlockDrag))) return;
    if (this.workspace.isDragging()) this.marks?.clear();
    else if (this.printBlocks() === this.open.blocks) this.draw(this.open);
    else this.close();
  };

  private ask(): HintAnswer {
    const { hints, task } = this.options;
    const blockTypes = typesIn(this.workspace.options.languageTree?.contents ?? []);
    return hints.hint(Blockly.serialization.workspaces.save(this.workspace), { task, blockTypes });
  }

  private draw({ answer, shown }: OpenHint): void {
    if (answer.status !== 'hint') return this.marks?.clear();
    const ghost = shown === answer.stages.length ? this.ghostOf(answer.edit) : undefined;
    this.marks?.show(this.blocksWith(answer.stages[shown - 1].blockIds), ghost);
  }

  private ghostOf(edit: HintEdit): Ghost {
    const { kind, blockIds, block, definition, place } = edit;
    const ghost = { kind, blocks: this.blocksWith(blockIds), block };
    if (kind === 'inline') return { ...ghost, block: this.bodyOf(edit.function?.blockIds ?? []) };
    if (definition && definition.type in Blockly.Blocks) {
      const inputs = { [bodyInputsOf(definition.type)[0]]: { block: copyStack(ghost.blocks) } };
      return { ...ghost, definition: { ...definition, inputs } };
    }
    if (!place) return ghost;
    if (place.connection === 'apart') {
      const { right, top } = this.workspace.getBlocksBoundingBox();
      return { ...ghost, gap: new Blockly.utils.Coordinate(right + STACK_DISTANCE, top) };
    }
    const anchor = this.workspace.getBlockById(place.blockId ?? '');
    if (!anchor) return { ...ghost, gap: this.workspace.getTopBlocks(true).at(0)?.getRelativeToSurfaceXY() };
    const connection =
      place.connection === 'next' ? anchor.nextConnection : anchor.getInput(place.connection)?.connection;
    return { ...ghost, gap: connection ? gapAt(connection as Blockly.RenderedConnection) : undefined };
  }

  /** A copy of what a function holds. */
  private bodyOf(ids: readonly string[]): Ghost['block'] {
    const definition = this.blocksWith(ids).at(0);
    const first = definition?.getInputTargetBlock(bodyInputsOf(definition.type)[0]);
    return (first && Blockly.serialization.blocks.save(first, { saveIds: false })) ?? undefined;
  }

  private blocksWith(ids: readonly string[]): Blockly.BlockSvg[] {
    return ids.flatMap((id) => this.workspace.getBlockById(id) ?? []);
  }

  /** Without their positions, so that moving a stack aside leaves the hint open. */
  private printBlocks(): string {
    return JSON.stringify(
      this.workspace.getTopBlocks(true).map((block) => Blockly.serialization.blocks.save(block)),
    );
  }
}

function typesIn(items: readonly Blockly.utils.toolbox.ToolboxItemInfo[]): string[] {
  return items.flatMap((item) =>
    'contents' in item ? typesIn(item.contents) : 'type' in item ? (item.type ?? []) : [],
  );
}
