import { useState, type ReactNode } from 'react';
import { createLesson } from '../intents/open-lesson';
import { showFailure } from '../state/messages';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';

export function NewLessonDialog(): ReactNode {
  const [title, setTitle] = useState('');
  const run = (): void => {
    closeDialog();
    createLesson(title.trim() || 'Untitled lesson').catch(showFailure);
  };
  return (
    <Dialog title="New lesson" onClose={closeDialog} submit={{ label: 'Create', run }}>
      <TextField
        label="Title"
        placeholder="Untitled lesson"
        help="A lesson is a folder of tasks. Clew saves it as you work."
        autoFocus
        value={title}
        onChange={setTitle}
      />
    </Dialog>
  );
}
