import { Check, Eye, Lightbulb, Pin, PinOff } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import type { Hinter } from '../../../shared/hints/hinter';
import { parseProgram } from '../../../shared/language/parse';
import { mistakeOfReason } from '../../../shared/report/advice';
import { approveHints, dropApprovals } from '../intents/approve-hint';
import { unpinHint } from '../intents/pin-hint';
import { previewProgram } from '../state/drafts';
import type { OpenTask } from '../state/lesson';
import { openDialog } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { Badge } from '../ui/surfaces';
import { count, percent } from '../ui/words';
import { CorrectDialog } from './CorrectDialog';
import { correctionKindOf, exactWords, isFor, pinOf, toEntry } from './corrections';
import type { HintedMistake } from './hinted-mistakes';
import { ProgramChange } from './ProgramChange';
import { RewordDialog } from './RewordDialog';
import { RunEnd } from './RunEnd';

interface Props {
  readonly mistake: HintedMistake;
  readonly hinter: Hinter;
  readonly file: OpenTask['file'];
  readonly isReal: boolean;
}

const UNSURE_BELOW = 0.5;

export const MistakeCard = memo(function MistakeCard({ mistake, hinter, file, isReal }: Props): ReactNode {
  const { task } = hinter;
  const { answer, certainty, chainLength } = mistake;
  const program = useMemo(() => parseProgram(mistake.program), [mistake.program]);
  const authority = correctionKindOf(task, program, answer);
  const [isPinned, isApproved] = [authority === 'pin', authority === 'approval'];
  const unpin = (): void =>
    unpinHint((file.pinnedHints ?? []).findLastIndex((pin) => isFor(pin, mistake.program)));
  const toggleApproval = (): void =>
    isApproved ? dropApprovals([mistake.program]) : approveHints([toEntry(pinOf(program, answer))]);
  return (
    <li className="card mistake-card" data-reviewed={isPinned || isApproved || undefined}>
      <div className="row mistake-facts">
        {isPinned ? (
          <Badge tone="good" icon={Pin}>
            Pinned
          </Badge>
        ) : (
          <Badge tone={certainty < UNSURE_BELOW ? 'caution' : 'neutral'}>{percent(certainty)} sure</Badge>
        )}
        <span className="grow clip muted small">
          {count(chainLength, 'hint')} to go{isReal && ` · seen ${count(mistake.count, 'time')}`}
        </span>
        <IconButton icon={Eye} label="Open in Preview" onPress={() => previewProgram(program)} />
      </div>
      <p className="mistake-reason">
        {hinter.findMisconception(program)?.name ?? mistakeOfReason(answer.step.reason).name}
      </p>
      <div className="mistake-body">
        <ProgramChange
          from={program}
          to={parseProgram(answer.step.to)}
          marks={answer.stages.at(-1)}
          messages={task.messages}
        />
        <RunEnd
          {...{ task, program }}
          grid={answer.stages[0].grid}
          repeats={answer.stages.at(-1)?.repeats?.map(({ cells }) => cells)}
          label={answer.stages[0].text}
        />
      </div>
      <p className="row mistake-hint">
        <Lightbulb role="img" aria-label="Hint" />
        <span className="grow" dir="auto">
          {exactWords(answer)}
        </span>
      </p>
      <div className="row tight mistake-buttons">
        {isPinned ? (
          <Button icon={PinOff} onPress={unpin}>
            Unpin
          </Button>
        ) : (
          <Button icon={Check} aria-pressed={isApproved} onPress={toggleApproval}>
            {isApproved ? 'Approved' : 'Approve'}
          </Button>
        )}
        <Button variant="quiet" onPress={() => openDialog(<RewordDialog {...{ hinter, program, answer }} />)}>
          Reword…
        </Button>
        <Button variant="quiet" onPress={() => openDialog(<CorrectDialog {...{ hinter, program }} />)}>
          Better step…
        </Button>
      </div>
    </li>
  );
});
