import { PinOff } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { unpinHint } from '../intents/pin-hint';
import { listRechecks, type Recheck } from '../review/rechecks';
import { describeSingleEdit, toPin } from '../review/corrections';
import { ProgramChange } from '../review/ProgramChange';
import { editTask } from '../state/lesson';
import { toResult } from '../state/parsed';
import { goTo, useView } from '../state/view';
import { useMessagesOf } from '../state/wording';
import { Button, IconButton } from '../ui/Button';
import { TextField } from '../ui/fields';
import { Notice } from '../ui/surfaces';

export function PinList({ file }: { file: TaskFile }): ReactNode {
  const rechecks = useMemo(() => listRechecks(file).filter(({ kind }) => kind === 'pin'), [file]);
  if (file.pinnedHints?.length) {
    return file.pinnedHints.map((_, index) => (
      <PinCard
        key={index}
        {...{ file, index }}
        recheck={rechecks.find((recheck) => recheck.index === index)}
      />
    ));
  }
  return <p className="muted">To pin a hint, reword or correct one in Review or in Preview.</p>;
}

function PinCard({ file, index, recheck }: { file: TaskFile; index: number; recheck?: Recheck }): ReactNode {
  const { pinnedHints = [] } = file;
  const messages = useMessagesOf(file);
  const pin = pinnedHints[index];
  const isShown = useView(
    ({ shownFinding }) => shownFinding?.field === 'pinnedHints' && shownFinding.index === index,
  );
  const { program, next, to } = pin;
  const { value, error } = useMemo(() => toResult(() => toPin({ program, next, to })), [program, next, to]);
  const usual = useMemo(() => value && describeSingleEdit(messages, value), [messages, value]);
  const reword = (text: string): void =>
    editTask(
      'hint wording',
      { pinnedHints: pinnedHints.with(index, { ...pin, message: text || undefined }) },
      `pin ${index}`,
    );
  return (
    <div className="stack pin" data-field={isShown ? 'pinnedHints' : undefined}>
      {value && <ProgramChange from={value.program} to={value.to ?? value.next} messages={messages} />}
      {recheck && !error && (
        <Notice tone="caution" actions={<Button onPress={() => goTo({ tab: 'Review' })}>Review it</Button>}>
          {recheck.refusal?.text ?? 'The task has changed since you pinned this.'}
        </Notice>
      )}
      <div className="row">
        <div className="grow">
          <TextField
            label={`Words of pinned hint ${index + 1}`}
            isLabelHidden
            placeholder={usual ?? 'Clew’s own words for this step'}
            error={error}
            value={pin.message ?? ''}
            onChange={reword}
          />
        </div>
        <IconButton icon={PinOff} label={`Unpin hint ${index + 1}`} onPress={() => unpinHint(index)} />
      </div>
    </div>
  );
}
