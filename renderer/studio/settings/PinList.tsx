import { ArrowRight, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TaskFile } from '../../../shared/formats/task-file';
import { parseProgram } from '../../../shared/program/parse';
import { unpinHint } from '../intents/pin-hint';
import { editTask } from '../state/lesson';
import { attempt } from '../state/parsed';
import { useView } from '../state/view';
import { IconButton } from '../ui/Button';
import { TextField } from '../ui/fields';
import { ProgramBlocks } from '../ui/ProgramBlocks';

export function PinList({ file: { pinnedHints = [], messages } }: { file: TaskFile }): ReactNode {
  const spot = useView((view) => (view.spot?.field === 'pinnedHints' ? view.spot : undefined));
  if (pinnedHints.length === 0)
    return <p className="muted">To pin a hint, reword or correct one in Review or in Preview.</p>;
  return pinnedHints.map((pin, index) => {
    const isSpotted = spot?.index === index;
    const draw = (text: string, isLit = false): ReactNode => {
      const program = attempt(() => parseProgram(text)).value;
      if (!program) return <code>{text}</code>;
      return (
        <ProgramBlocks
          program={program}
          messages={messages}
          highlighted={isLit && spot?.path ? [spot.path] : []}
        />
      );
    };
    const reword = (text: string): void =>
      editTask(
        'hint wording',
        { pinnedHints: pinnedHints.with(index, { ...pin, message: text || undefined }) },
        `pin ${index}`,
      );
    return (
      <div key={index} className="stack pin" data-field={isSpotted ? 'pinnedHints' : undefined}>
        <div className="row wrap">
          {draw(pin.program, isSpotted)}
          <ArrowRight role="img" aria-label="becomes" />
          {draw(pin.next)}
        </div>
        <div className="row">
          <div className="grow">
            <TextField
              label={`Words of pinned hint ${index + 1}`}
              isLabelHidden
              placeholder="Clew’s own words"
              value={pin.message ?? ''}
              onChange={reword}
            />
          </div>
          <IconButton icon={PinOff} label={`Unpin hint ${index + 1}`} onPress={() => unpinHint(index)} />
        </div>
      </div>
    );
  });
}
