import { useState, type ReactNode } from 'react';
import { DEFAULT_WORLD } from '../../../shared/worlds';
import { WorldPicker } from '../design/WorldPicker';
import { UnitDialog } from '../generate/UnitDialog';
import { createLesson } from '../intents/open-lesson';
import { showFailure } from '../state/messages';
import { closeDialog, openDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { Labelled, TextField } from '../ui/fields';

export function NewLessonDialog(): ReactNode {
  const [title, setTitle] = useState('');
  const [world, setWorld] = useState(DEFAULT_WORLD);
  const run = (): void => {
    closeDialog();
    createLesson(title.trim() || 'Untitled lesson', world).catch(showFailure);
  };
  return (
    <Dialog
      title="New lesson"
      isWide
      onClose={closeDialog}
      submit={{ label: 'Create', run }}
      other={{
        label: 'From a solution…',
        run: () => openDialog(<UnitDialog isNewLesson typedTitle={title} />),
      }}
    >
      <TextField
        label="Title"
        placeholder="Untitled lesson"
        help="A lesson is a folder of tasks. Clew saves it as you work."
        autoFocus
        value={title}
        onChange={setTitle}
      />
      <Labelled label="World of the first task">
        <WorldPicker value={world} onChange={setWorld} />
      </Labelled>
    </Dialog>
  );
}
