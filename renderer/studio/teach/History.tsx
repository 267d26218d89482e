import { Eraser, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { takeBack } from '../../../shared/simstudent/programs/record';
import type { Answered } from '../../../shared/simstudent/programs/replay';
import { describeStep } from '../../../shared/simstudent/programs/words';
import type { Moment, Taught } from '../../../shared/simstudent/taught';
import { editManifest, undo } from '../state/lesson';
import { toast } from '../state/messages';
import { IconButton } from '../ui/Button';
import { Badge, Panel, type Tone } from '../ui/surfaces';

const KINDS: Readonly<Record<Moment['kind'], readonly [Tone, string]>> = {
  demonstration: ['neutral', 'Shown'],
  yes: ['good', 'Yes'],
  no: ['bad', 'No'],
  reflection: ['info', 'Stopped itself'],
};

/** What the author should know about how an answer was taken. */
export function remarksOn(history: readonly Answered[], index: number): string[] {
  const answered = history.at(index);
  if (!answered) return [];
  const { moment, memorised, overruled } = answered;
  const earlier = overruled.map((at) => `#${at + 1}`).join(' and ');
  return [
    ...(memorised
      ? [`Nothing that it was looking at gives “${moment.input}”, so it learned that by heart.`]
      : []),
    ...(earlier
      ? [
          `Answer #${index + 1} contradicts ${earlier}: all that the learner can see was the same both times. It goes by the later one.`,
        ]
      : []),
  ];
}

export function History({ taught, history }: { taught: Taught; history: readonly Answered[] }): ReactNode {
  if (history.length === 0) return null;
  const forget = (): void => {
    editManifest('forgetting what was taught', { taught: undefined });
    toast('info', 'The learner has forgotten everything.', { label: 'Undo', run: undo });
  };
  const actions = (
    <>
      <IconButton
        icon={Undo2}
        label="Take back the last answer"
        onPress={() => editManifest('taking back an answer', { taught: takeBack(taught) })}
      />
      <IconButton icon={Eraser} label="Forget everything" onPress={forget} />
    </>
  );
  return (
    <Panel title="What happened" help="The latest first. It is saved with the lesson." actions={actions}>
      <ol className="teach-list" reversed>
        {history
          .map(({ moment, draft }, index) => (
            <li key={index} className="stack tight">
              <div className="row small muted">
                <Badge tone={KINDS[moment.kind][0]}>{KINDS[moment.kind][1]}</Badge>
                <span className="grow clip">{draft.task.title}</span>
                <span>#{index + 1}</span>
              </div>
              <p>{describeStep(draft, moment)}</p>
              {[...(moment.reason ? [moment.reason] : []), ...remarksOn(history, index)].map((remark) => (
                <p key={remark} className="muted small">
                  {remark}
                </p>
              ))}
            </li>
          ))
          .reverse()}
      </ol>
    </Panel>
  );
}
