import { useState, type ReactNode } from 'react';
import { addNewTask } from '../intents/add-task';
import { currentTask } from '../state/lesson';
import { closeDialog } from '../state/view';
import { worldOf } from '../world';
import { Dialog } from '../ui/Dialog';
import { WorldPicker } from './WorldPicker';

export function NewTaskDialog(): ReactNode {
  const [world, setWorld] = useState(() => worldOf(currentTask()?.file));
  const run = (): void => {
    closeDialog();
    addNewTask(world);
  };
  return (
    <Dialog title="New task" isWide onClose={closeDialog} submit={{ label: 'Create', run }}>
      <WorldPicker value={world} onChange={setWorld} autoFocus />
    </Dialog>
  );
}
