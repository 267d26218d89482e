import type * as Blockly from 'blockly/core';
import type { Task } from '../../shared/task/task';
import type { Messages } from '../../shared/wording/catalogue';

/** A `Task` will do. */
export interface WorkspaceOptions
  extends
    Pick<Task, 'world' | 'toolbox'>,
    Partial<Pick<Task, 'limits' | 'blockLimit' | 'counts' | 'messages'>> {
  readonly readOnly?: boolean;
  /** For an author: locked blocks can still be changed, and each block's menu can lock it. */
  readonly canLock?: boolean;
  /** For a small screen: smaller blocks, and no bin. */
  readonly isCompact?: boolean;
}

/** Blockly's definitions are global, but each workspace has its own task's words and choices. */
const OPTIONS = new WeakMap<Blockly.Workspace, WorkspaceOptions>();

export function setOptions(workspace: Blockly.Workspace, options: WorkspaceOptions): void {
  OPTIONS.set(workspace, options);
}

/** For a block in the toolbox, the workspace that it can be dragged to. */
export function mainWorkspaceOf({ workspace }: Blockly.BlockSvg): Blockly.WorkspaceSvg {
  return workspace.targetWorkspace ?? workspace;
}

export function optionsOf(block: Blockly.BlockSvg): WorkspaceOptions {
  return OPTIONS.get(mainWorkspaceOf(block)) as WorkspaceOptions;
}

export function messagesOf(block: Blockly.BlockSvg): Messages {
  return optionsOf(block).messages ?? {};
}
