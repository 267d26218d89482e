import { useState, type ReactNode } from 'react';
import { editTask, useCurrentTask } from '../state/lesson';
import { announce } from '../state/messages';
import { closeDialog, goTo } from '../state/view';
import { worldOf } from '../world';
import { DEFAULT_WORLD } from '../../../shared/worlds';
import { Dialog } from '../ui/Dialog';
import { Notice } from '../ui/surfaces';
import { changeWorld } from './change-world';
import { WorldPicker } from './WorldPicker';

export function ChangeWorldDialog(): ReactNode {
  const file = useCurrentTask()?.file;
  const [world, setWorld] = useState(worldOf(file));
  const change =
    file && (file.world ?? DEFAULT_WORLD.name) !== world.name ? changeWorld(file, world) : undefined;
  const run = (): void => {
    if (!change) return;
    closeDialog();
    editTask('change of world', change.file);
    goTo({ tab: 'Design' });
    announce(`The task is now in the ${world.title} world.`);
  };
  return (
    <Dialog
      title="Change the world"
      isWide
      onClose={closeDialog}
      submit={{ label: change ? `Change to ${world.title}` : 'Change', isDisabled: !change, run }}
    >
      <WorldPicker value={world} onChange={setWorld} autoFocus />
      <div aria-live="polite" className="world-changes">
        {change && (
          <Notice tone={change.notes.length > 0 ? 'caution' : 'info'}>
            <b>The walls, the start and your words stay. You can undo the change.</b>
            <ul className="world-notes">
              {change.notes.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
