import { useState, type ReactNode } from 'react';
import { MESSAGE_ENTRIES, findMessageProblem } from '../../../shared/wording/descriptions';
import { editLesson, editTask, isOpenTask, useCurrentTask } from '../state/lesson';
import { toast } from '../state/messages';
import { closeDialog } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Select, TextField } from '../ui/fields';

const GROUPS = [...new Set(MESSAGE_ENTRIES.map(({ group }) => group))].map((group) => ({
  value: group,
  label: group,
}));

export function WordingDialog(): ReactNode {
  const messages = useCurrentTask()?.file?.messages ?? {};
  const [group, setGroup] = useState(GROUPS[0].value);
  const [search, setSearch] = useState('');
  const sought = search.trim().toLowerCase();
  const known = MESSAGE_ENTRIES.filter((entry) =>
    sought
      ? [entry.key, entry.text, entry.description, messages[entry.key]]
          .join('\n')
          .toLowerCase()
          .includes(sought)
      : entry.group === group,
  );
  const unknown = Object.keys(messages)
    .filter((key) => !MESSAGE_ENTRIES.some((entry) => entry.key === key))
    .map((key) => ({ key, text: key, description: 'Empty the box to remove it.' }));

  const reword = (key: string, text: string): void => {
    const entries = Object.entries({ ...messages, [key]: text }).filter(([, words]) => words !== '');
    editTask('wording', { messages: entries.length > 0 ? Object.fromEntries(entries) : undefined }, key);
  };
  const share = (): void => {
    editLesson('wording of the lesson', ({ tasks }) => ({
      tasks: tasks.map((task) =>
        isOpenTask(task)
          ? { ...task, file: { ...task.file, messages: { ...task.file.messages, ...messages } } }
          : task,
      ),
    }));
    toast('good', 'Every task of the lesson now has these words.');
  };
  return (
    <Dialog title="Wording and translation" isWide onClose={closeDialog}>
      <div className="row wording-bar">
        <Select
          label="Part"
          value={group}
          options={GROUPS}
          onChange={(chosen) => {
            setGroup(chosen);
            setSearch('');
          }}
        />
        <div className="grow">
          <TextField label="Search all parts" value={search} onChange={setSearch} />
        </div>
        <Button isDisabled={Object.keys(messages).length === 0} onPress={share}>
          Use in every task
        </Button>
      </div>
      <p className="muted">
        An empty box keeps Clew’s words. Clew fills in what stands in braces, such as {'{block}'}.
      </p>
      <ul className="scroll dialog-list wording-list">
        {[...unknown, ...known].map(({ key, text, description }) => (
          <li key={key}>
            <div>
              <p>{text}</p>
              <p className="muted small">{description}</p>
            </div>
            <TextField
              label={`Your words for: ${text}`}
              isLabelHidden
              value={messages[key] ?? ''}
              error={key in messages ? findMessageProblem(key, messages[key]) : undefined}
              onChange={(words) => reword(key, words)}
            />
          </li>
        ))}
        {known.length === 0 && <li className="muted">No message has these words.</li>}
      </ul>
    </Dialog>
  );
}
