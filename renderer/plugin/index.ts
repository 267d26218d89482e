import * as Blockly from 'blockly/core';
import type { HintAnswer, HintEdit, HintLabels, PastProgram, TaskHints } from '../../shared/platform/api';
import { HintMarks, gapAt, type Ghost } from '../blocks/marks';
import type { ClewHintsOptions, HintPlugin } from './api';
import { blocksWith, canMake, connectionFor, makeStep, placeApart } from './make-step';
import css from './plugin.css?inline';

interface OpenHint {
  readonly answer: HintAnswer;
  readonly blocks: string;
  shown: number;
}

/** For a caller who passes `hint` alone. */
const LABELS: HintLabels = {
  hint: 'Hint',
  solved: 'Your program looks right. Run it!',
  showMe: 'Show me',
  apply: 'Do it for me',
};
/** As many as the module looks at. */
const HISTORY_LENGTH = 8;

/** Adds Clew's hint button, highlights and ghost blocks to a Blockly workspace. */
export class ClewHints implements HintPlugin {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly options: ClewHintsOptions;
  private readonly panel = Object.assign(document.createElement('div'), { className: 'clew-hints' });
  private readonly message = Object.assign(document.createElement('p'), { role: 'status' });
  private readonly offers = Object.assign(document.createElement('div'), { className: 'clew-offers' });
  private readonly hintButton: HTMLButtonElement;
  /** By the blocks that each was given for. */
  private readonly given = new Map<string, HintAnswer>();
  private history: PastProgram[] = [];
  private marks: HintMarks | undefined;
  private open: OpenHint | undefined;

  constructor(workspace: Blockly.WorkspaceSvg, options: ClewHintsOptions) {
    this.workspace = workspace;
    this.options = options;
    this.hintButton = this.button('hint', () => this.showNext());
  }

  get hintsUsed(): number {
    return (this.options.hintsUsed ?? 0) + this.given.size;
  }

  init(): void {
    if (this.marks || this.findTask()?.hintsAllowed === 'none') return;
    // Blockly's own element always runs left to right. The panel's direction decides the side that it floats on.
    if (!this.options.container) this.panel.dir = startsOnRight(this.workspace) ? 'rtl' : 'ltr';
    for (const part of [this.hintButton, this.message, this.offers])
      Object.assign(part, this.findTask()?.locale);
    this.panel.replaceChildren(
      Object.assign(document.createElement('style'), { textContent: css }),
      this.hintButton,
      this.message,
      this.offers,
    );
    (this.options.container ?? this.workspace.getInjectionDiv()).append(this.panel);
    this.marks = new HintMarks(this.workspace);
    this.workspace.addChangeListener(this.onEvent);
  }

  showNext(): void {
    const blocks = this.printBlocks();
    const open = this.open?.blocks === blocks ? this.open : { answer: this.ask(blocks), blocks, shown: 0 };
    const { answer } = open;
    const stages = answer.status === 'hint' ? answer.stages : [];
    if (open.shown === 0) this.remember({ program: this.save() });
    // The first stage only says what happened, so it gives no advice that could be ignored.
    if (open.shown === 1 && answer.status === 'hint')
      this.remember({ program: this.save(), hint: answer.step.to });
    open.shown = Math.min(open.shown + 1, stages.length);
    this.open = open;
    const stage = stages.at(open.shown - 1);
    const solved = answer.status === 'solved' ? this.label('solved') : '';
    this.message.textContent = stage?.text ?? `${solved} ${answer.message ?? ''}`.trim();
    this.offers.replaceChildren(...this.offersFor(open));
    this.draw(open);
    this.options.onHint?.(stage, answer);
  }

  noteRun(): void {
    this.remember({ program: this.save() });
  }

  close(): void {
    if (!this.open) return;
    this.open = undefined;
    this.message.textContent = '';
    this.offers.replaceChildren();
    this.marks?.clear();
    this.options.onHint?.();
  }

  dispose(): void {
    this.close();
    this.workspace.removeChangeListener(this.onEvent);
    this.marks?.dispose();
    this.marks = undefined;
    this.panel.remove();
  }

  private readonly onEvent = (event: Blockly.Events.Abstract): void => {
    if (!this.open || (event.isUiEvent && !(event instanceof Blockly.Events.BlockDrag))) return;
    if (this.workspace.isDragging()) this.marks?.clear();
    else if (this.printBlocks() === this.open.blocks) this.draw(this.open);
    else this.close();
  };

  private ask(blocks: string): HintAnswer {
    const earlier = this.given.get(blocks);
    // Where hints are rationed, the one that is free to see again must be the same one.
    if (earlier && typeof this.findTask()?.hintsAllowed === 'number') return earlier;
    const { hints, task } = this.options;
    const blockTypes = typesIn(this.workspace.options.languageTree?.contents ?? []);
    const answer = hints.hint(this.save(), {
      task,
      blockTypes,
      history: this.history,
      hintsUsed: this.hintsUsed,
    });
    if (answer.status === 'hint') this.given.set(blocks, answer);
    return answer;
  }

  private save(): string {
    return JSON.stringify(Blockly.serialization.workspaces.save(this.workspace));
  }

  /** Running a program again adds nothing, and a hint takes the place of the bare program. */
  private remember(entry: PastProgram): void {
    const last = this.history.at(-1);
    const isSame = last?.program === entry.program;
    if (isSame && entry.hint === undefined) return;
    const earlier = isSame && last.hint === undefined ? this.history.slice(0, -1) : this.history;
    this.history = [...earlier, entry].slice(-HISTORY_LENGTH);
  }

  private offersFor({ answer, shown }: OpenHint): HTMLButtonElement[] {
    if (answer.status !== 'hint') return [];
    const { onShowMe, canApply, onApply } = this.options;
    const [first] = answer.stages;
    const apply = (): void => {
      this.close();
      makeStep(this.workspace, answer.step);
      this.hintButton.focus();
      onApply?.(answer);
    };
    const isExact = answer.stages[shown - 1].kind === 'exact edit';
    const offersToApply = canApply && isExact && canMake(this.workspace, answer.step);
    return [
      ...(onShowMe && first.moment !== undefined ? [this.button('showMe', () => onShowMe(first))] : []),
      ...(offersToApply ? [this.button('apply', apply)] : []),
    ];
  }

  private button(name: keyof HintLabels, onclick: () => void): HTMLButtonElement {
    return Object.assign(document.createElement('button'), {
      type: 'button',
      textContent: this.label(name),
      onclick,
      // Blockly would take Enter and Space for its own shortcuts.
      onkeydown: (event: KeyboardEvent) => event.stopPropagation(),
    });
  }

  private label(name: keyof HintLabels): string {
    return this.options.labels?.[name] ?? (this.findTask()?.labels ?? LABELS)[name];
  }

  private findTask(): TaskHints | undefined {
    const { hints, task = 0 } = this.options;
    return hints.tasks?.find(({ id }, index) => task === id || task === index);
  }

  private draw({ answer, shown }: OpenHint): void {
    if (answer.status !== 'hint') return this.marks?.clear();
    const { kind, blockIds, repeats = [] } = answer.stages[shown - 1];
    this.marks?.show({
      highlighted: blocksWith(this.workspace, blockIds),
      repeats: repeats.map((copy) => blocksWith(this.workspace, copy.blockIds)),
      ghosts: kind === 'exact edit' ? answer.step.changes.map((change) => this.ghostOf(change)) : [],
    });
  }

  private ghostOf({ kind, blockIds, block, definition, place }: HintEdit): Ghost {
    const ghost = { kind, blocks: blocksWith(this.workspace, blockIds), block, definition };
    if (!place) return ghost;
    if (place.connection === 'apart') return { ...ghost, gap: placeApart(this.workspace) };
    const connection = connectionFor(this.workspace, place);
    const top = this.workspace.getTopBlocks(true).at(0)?.getRelativeToSurfaceXY();
    return { ...ghost, gap: connection ? gapAt(connection) : top };
  }

  /** Without their positions, so that moving a stack aside leaves the hint open. */
  private printBlocks(): string {
    return JSON.stringify(
      this.workspace.getTopBlocks(true).map((block) => Blockly.serialization.blocks.save(block)),
    );
  }
}

/** Whether the toolbox is on the right, or else the blocks are. */
function startsOnRight({ toolboxPosition, horizontalLayout, RTL }: Blockly.WorkspaceSvg): boolean {
  return horizontalLayout ? RTL : toolboxPosition === Blockly.utils.toolbox.Position.RIGHT;
}

function typesIn(items: readonly Blockly.utils.toolbox.ToolboxItemInfo[]): string[] {
  return items.flatMap((item) =>
    'contents' in item ? typesIn(item.contents) : 'type' in item ? (item.type ?? []) : [],
  );
}
