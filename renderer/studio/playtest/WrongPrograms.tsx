import { Eye, Lightbulb, Tag } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { PROGRAMS_WITH_HINTS, type ClassReport, type WrongProgram } from '../../../shared/playtest/report';
import { parseProgram } from '../../../shared/language/parse';
import { isSameProgram } from '../../../shared/language/program';
import { previewProgram } from '../state/drafts';
import type { OpenTask } from '../state/lesson';
import { parsedTask } from '../state/parsed';
import { openDialog } from '../state/view';
import { useMessagesOf } from '../state/wording';
import { MisconceptionDialog } from '../teach/MisconceptionDialog';
import { Button, IconButton } from '../ui/Button';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { Badge, Panel } from '../ui/surfaces';
import { OUTCOMES, count, percent } from '../ui/words';
import { Bar } from './Bar';

const SHOWN_FIRST = 8;

export function WrongPrograms({ task, report }: { task: OpenTask; report: ClassReport }): ReactNode {
  const [showsMore, setShowsMore] = useState(false);
  const { wrongPrograms, wrongRuns } = report;
  return (
    <Panel
      title="The most likely wrong programs"
      help={`Of ${count(wrongRuns, 'failed run')} by simulated learners, with ${count(wrongPrograms.length, 'different program')}.`}
      actions={
        wrongPrograms.length > SHOWN_FIRST && (
          <Button onPress={() => setShowsMore(!showsMore)}>{showsMore ? 'Show fewer' : 'Show more'}</Button>
        )
      }
    >
      <ol className="playtest-programs">
        {wrongPrograms.slice(0, showsMore ? PROGRAMS_WITH_HINTS : SHOWN_FIRST).map((wrong) => (
          <Card key={wrong.program} task={task} wrong={wrong} report={report} />
        ))}
      </ol>
    </Panel>
  );
}

function Card({
  task: { file },
  wrong,
  report,
}: {
  task: OpenTask;
  wrong: WrongProgram;
  report: ClassReport;
}): ReactNode {
  const messages = useMessagesOf(file);
  const program = useMemo(() => parseProgram(wrong.program), [wrong.program]);
  const named = parsedTask(file).value?.misconceptions.find(({ programs }) =>
    programs.some((other) => isSameProgram(other, program)),
  );
  const keep = (): void =>
    openDialog(
      <MisconceptionDialog initial={{ name: wrong.cause, message: '', programs: [wrong.program] }} />,
    );
  return (
    <li className="stack card">
      <div>
        <div className="row tight">
          <b>{percent(wrong.count / report.wrongRuns)}</b>
          <span className="grow muted small">{OUTCOMES[wrong.outcome]}</span>
          <IconButton icon={Eye} label="Open in Preview" onPress={() => previewProgram(program)} />
          {!named && <IconButton icon={Tag} label="Keep as a misconception" onPress={keep} />}
        </div>
        <Bar fraction={wrong.count / report.wrongPrograms[0].count} />
      </div>
      <div className="grow">
        <ProgramBlocks program={program} messages={messages} />
      </div>
      <p className="muted small">{named ? <Badge icon={Tag}>{named.name}</Badge> : wrong.cause}</p>
      {wrong.hint && (
        <p className="row playtest-hint">
          <Lightbulb aria-label="Hint" />
          {wrong.hint.message}
        </p>
      )}
    </li>
  );
}
