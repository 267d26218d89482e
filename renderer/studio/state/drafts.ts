import { create } from 'zustand';
import type { TaskFile } from '../../../shared/task/task-file';
import type { Program } from '../../../shared/language/program';
import type { Draft } from '../../blocks/workspace';
import { currentTask } from './lesson';
import { goTo } from './view';

/** By `draftKey`: the blocks that the author has put together in the preview, as a learner would. */
export const useDrafts = create<Readonly<Record<string, Draft>>>(() => ({}));

/** New start code starts the preview over. */
export function draftKey({ id, start = '' }: TaskFile): string {
  return `${id} ${start}`;
}

export function previewProgram(program: Program): void {
  const file = currentTask()?.file;
  if (file) useDrafts.setState({ [draftKey(file)]: { program, loose: [] } });
  goTo({ tab: 'Preview' });
}
