import { create } from 'zustand';
import type { Program } from '../../../shared/program/program';
import type { Draft } from '../../blocks/workspace';
import { currentTask } from './lesson';
import { goTo } from './view';

/** By task id: the blocks that the author has put together in the preview, as a learner would. */
export const useDrafts = create<Readonly<Record<string, Draft>>>(() => ({}));

export function previewProgram(program: Program): void {
  const id = currentTask()?.file?.id;
  if (id) useDrafts.setState({ [id]: { program, loose: [] } });
  goTo({ tab: 'Preview' });
}
