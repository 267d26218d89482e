import type { ReactNode } from 'react';
import { unlessEmpty } from '../../../shared/collections';
import { EDIT_KINDS, FUNCTION_EDITS, type EditKind } from '../../../shared/language/edit';
import { describeProbability } from '../../../shared/grammar/describe';
import { languageIn } from '../../../shared/lesson/translation';
import { offersFunctions } from '../code/slots';
import { addProgram } from '../intents/add-program';
import { editTask, useLesson, type OpenTask } from '../state/lesson';
import { goTo, openDialog, useView } from '../state/view';
import { Button } from '../ui/Button';
import { Checkbox, Select } from '../ui/fields';
import { Disclosure, Panel } from '../ui/surfaces';
import { withTick } from '../ui/ticks';
import { languageName } from './LanguageSelect';
import { LanguageSettings } from './LanguageSettings';
import { HelpSettings } from './HelpSettings';
import { PinList } from './PinList';
import { RelatedTasks } from './RelatedTasks';
import './settings.css';
import { Tips } from './Tips';
import { WordingDialog } from './WordingDialog';

const EDIT_NAMES: Readonly<Record<EditKind, string>> = {
  remove: 'Removing a block',
  unwrap: 'Taking a loop or “if” away',
  change: 'Changing a block',
  add: 'Adding a block',
  wrap: 'Putting a loop or “if” around',
  move: 'Moving blocks',
  extract: 'Making a function of blocks',
  reuse: 'Calling a function again',
  inline: 'Writing a call out',
};

const THRESHOLDS = new Map([
  [0, 'Only what correct programs never do'],
  [0.0001, 'Also what is very rare'],
  [0.001, 'Also what is rare'],
  [0.01, 'All but the most usual'],
]);

const tally = (items: readonly unknown[] = []): string => (items.length > 0 ? String(items.length) : 'None');

export function HintSettings({ task }: { task: OpenTask }): ReactNode {
  const { file } = task;
  const {
    preferredEdits = [],
    preferLastLine = false,
    reflectionThreshold = 0,
    milestones = [],
    tips = [],
  } = file;
  const field = useView(({ shownFinding }) => shownFinding?.field);
  const language = useLesson(({ manifest }) => languageIn(manifest, file));
  const hasFunctions = offersFunctions(file);
  const shownKinds = EDIT_KINDS.filter(
    (kind) => hasFunctions || !FUNCTION_EDITS.includes(kind) || preferredEdits.includes(kind),
  );
  const prefer = (kind: EditKind, isOn: boolean): void =>
    editTask('teaching style', {
      preferredEdits: unlessEmpty(withTick(EDIT_KINDS, preferredEdits, kind, isOn)),
    });
  return (
    <Panel
      title="Settings for this task’s hints"
      help="All are optional. Clew starts from the way that teachers give hints."
    >
      <div>
        <HelpSettings file={file} />
        <Disclosure
          title="Teaching style"
          summary={preferredEdits.length > 0 || preferLastLine ? 'Your own' : 'As teachers do'}
        >
          <fieldset className="edit-kinds">
            <legend className="muted">Where several hints would do, prefer:</legend>
            {shownKinds.map((kind) => (
              <Checkbox
                key={kind}
                isChecked={preferredEdits.includes(kind)}
                onChange={(isOn) => prefer(kind, isOn)}
              >
                {EDIT_NAMES[kind]}
              </Checkbox>
            ))}
          </fieldset>
          <Checkbox
            isChecked={preferLastLine}
            onChange={(isOn) => editTask('teaching style', { preferLastLine: isOn || undefined })}
          >
            Prefer hints about the last line of the program
          </Checkbox>
        </Disclosure>
        <Disclosure title="Milestones" summary={tally(milestones)}>
          <p className="muted">
            A milestone is a half-built program that hints pass through, such as the steps before they go in a
            loop.
          </p>
          <div className="row wrap">
            {milestones.map((_, index) => (
              <Button key={index} onPress={() => goTo({ tab: 'Code', slot: { field: 'milestones', index } })}>
                Edit milestone {index + 1}
              </Button>
            ))}
            <Button onPress={() => addProgram('milestones')}>Add a milestone</Button>
          </div>
        </Disclosure>
        <Disclosure title="Pinned hints" summary={tally(file.pinnedHints)} isOpen={field === 'pinnedHints'}>
          <PinList file={file} />
        </Disclosure>
        <Disclosure
          title="Language and wording"
          summary={languageName(language)}
          isOpen={field === 'messages'}
        >
          <LanguageSettings file={file} />
          <div className="row" data-field="messages">
            <Button onPress={() => openDialog(<WordingDialog />)}>Edit the wording…</Button>
          </div>
        </Disclosure>
        <Disclosure title="General tips" summary={tally(tips)} isOpen={field === 'tips'}>
          <Tips tips={tips} />
        </Disclosure>
        <Disclosure title="Related tasks" summary={tally(file.relatedTasks)}>
          <RelatedTasks task={task} />
        </Disclosure>
        <Disclosure title="Ruling out odd edits" summary={reflectionThreshold > 0 ? 'Stricter' : 'Usual'}>
          <Select
            label="Never hint"
            help="Clew compares each edit with correct programs. It always leaves a way forward."
            value={String(reflectionThreshold)}
            options={[...new Set([...THRESHOLDS.keys(), reflectionThreshold])].map((threshold) => ({
              value: String(threshold),
              label: `${THRESHOLDS.get(threshold) ?? 'As in the file'}${threshold > 0 ? ` (up to ${describeProbability(threshold)})` : ''}`,
            }))}
            onChange={(value) => editTask('strictness', { reflectionThreshold: Number(value) || undefined })}
          />
        </Disclosure>
      </div>
    </Panel>
  );
}
