import * as Blockly from 'blockly/core';
// Blockly's package does not export its media.
import sprites from '../../node_modules/blockly/media/sprites.svg?raw';
import { clewBlockName } from '../../shared/interop/blockly/names';
import { LIMITS } from '../../shared/limits';
import { toBlockState } from '../../shared/interop/blockly/json';
import { BLOCK_TYPES } from '../../shared/language/blocks';
import { makeBlock } from '../../shared/language/program';
import { localeOf } from '../../shared/wording/language';
import './blocks.css';
import { defineBlocks } from './definitions';
import { LockAwareChecker } from './dragging';
import { setBlocklyWords } from './locale';
import type { ToolboxEntry } from './toolbox';
import { setOptions, type WorkspaceOptions } from './options';

/** Blockly puts a file's name after this. As a fragment it is ignored, so the sprites need no request. */
const MEDIA = `data:image/svg+xml;base64,${btoa(sprites)}#/`;

Blockly.Scrollbar.scrollbarThickness = 12;
Blockly.config.snapRadius = Blockly.config.connectingSnapRadius = 48;
defineBlocks();

/** The workspace starts at the top corner where reading does, so that blocks stay put as the program grows. */
class AnchoredMetrics extends Blockly.MetricsManager {
  override hasFixedEdges(): boolean {
    return true;
  }

  protected override getComputedFixedEdges_(): Blockly.MetricsManager.FixedEdges {
    return this.workspace_.RTL ? { top: 0, right: 0 } : { top: 0, left: 0 };
  }
}

export function injectWorkspace(host: HTMLElement, options: WorkspaceOptions): Blockly.WorkspaceSvg {
  const { messages = {}, limits = {}, blockLimit = Infinity, readOnly = false, isCompact = false } = options;
  const scale = isCompact ? 0.62 : 0.8;
  const { lang, dir } = localeOf(messages);
  setBlocklyWords(messages);
  const hasToolbox = options.toolbox.length > 0;
  const theme = new Blockly.Theme('clew');
  theme.setFontStyle({ family: getComputedStyle(host).fontFamily, weight: '600', size: 13 });
  const workspace = Blockly.inject(host, {
    renderer: 'zelos',
    theme,
    rtl: dir === 'rtl',
    media: MEDIA,
    sounds: false,
    readOnly,
    toolbox: hasToolbox ? { kind: 'flyoutToolbox', contents: [] } : undefined,
    trashcan: hasToolbox && !readOnly && !isCompact,
    maxTrashcanContents: 0,
    modalInputs: false,
    // One more, for “when run”.
    maxBlocks: Math.min(blockLimit, LIMITS.programBlocks) + 1,
    maxInstances: Object.fromEntries(
      BLOCK_TYPES.map((type) => [clewBlockName(type), limits[type] ?? Infinity]),
    ),
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { startScale: scale, minScale: 0.4, maxScale: 1.6, pinch: true, wheel: true },
    plugins: { connectionChecker: LockAwareChecker, metricsManager: AnchoredMetrics },
  });
  workspace.getInjectionDiv().classList.add('clew-blocks');
  workspace.getInjectionDiv().lang = lang;
  // Right to left, Blockly places new blocks from this width. They would land beyond the origin, and jolt the view.
  workspace.getWidth = () => 0;
  setOptions(workspace, options);
  const flyout = workspace.getFlyout();
  // The toolbox keeps its size when the workspace is zoomed.
  if (flyout instanceof Blockly.Flyout) flyout.getFlyoutScale = () => (isCompact ? 0.54 : scale);
  // What cannot be thrown away goes back to its place, and does not get lost under the toolbox.
  for (const bin of [flyout, workspace.trashcan]) {
    if (bin instanceof Blockly.DeleteArea)
      bin.shouldPreventMove = (dragged) => Blockly.isDeletable(dragged) && !dragged.isDeletable();
  }
  return workspace;
}

export function fillToolbox(workspace: Blockly.WorkspaceSvg, entries: readonly ToolboxEntry[]): void {
  const contents = entries.map(({ head, isUsedUp }) => ({
    kind: 'block',
    gap: 14,
    enabled: !isUsedUp,
    ...toBlockState([makeBlock(head.type, head.field)]),
  }));
  if (workspace.getFlyout()) workspace.updateToolbox({ kind: 'flyoutToolbox', contents });
}
