import { Code, FileCode, Globe, Package, School, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { ExportKind } from '../../../shared/contract';
import { describeLevelLosses } from '../../../shared/interop/level/export';
import { exportTasks } from '../intents/export-tasks';
import { train } from '../intents/train';
import { StatusLabel } from '../training/StatusLabel';
import { saveNow } from '../state/autosave';
import { titleOf, useCurrentTask, useLesson } from '../state/lesson';
import { oncePerFile, toResult } from '../state/parsed';
import { canBeTrained, statusOf, useTraining } from '../state/training';
import { closeDialog, goTo } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Segmented } from '../ui/Segmented';
import { Notice, ProgressBar } from '../ui/surfaces';
import { count } from '../ui/words';
import './export.css';
import { PupilOptions } from './PupilOptions';

const FORMATS: readonly (readonly [ExportKind, LucideIcon, string, string])[] = [
  ['html', Globe, 'Web page', 'One file that learners open in a browser, even offline.'],
  ['scorm', School, 'SCORM package', 'For Moodle, Canvas and other learning platforms.'],
  ['esm', Code, 'JavaScript module', 'For a developer to add the hints to a platform.'],
  ['bundle', Package, 'Clew bundle', 'The trained hints, for the clew command.'],
  ['level', FileCode, 'Code.org level', 'The puzzle as a .level file, without Clew’s hints.'],
];
const MOST_LISTED = 4;

const levelProblem = oncePerFile((file) => toResult(() => describeLevelLosses(file)).error);

function showChecks(taskName: string): void {
  closeDialog();
  goTo({ taskName, tab: 'Design' });
}

export function ExportDialog(): ReactNode {
  const all = useLesson((lesson) => lesson.tasks);
  const current = useCurrentTask();
  const training = useTraining();
  const [scope, setScope] = useState<'task' | 'lesson'>('task');
  const [kind, setKind] = useState<ExportKind>('html');
  const [outcome, setOutcome] = useState<{ isBusy?: boolean; fraction?: number; error?: string }>({});
  const [chosenTwins, setTwins] = useState(0);
  const running = useRef<AbortController>(undefined);
  useEffect(() => void saveNow(), []);
  useEffect(() => () => running.current?.abort(), []);

  const isForPupils = kind === 'html' || kind === 'scorm';
  const twins = isForPupils ? chosenTwins : 0;
  const tasks = scope === 'lesson' ? all : all.filter((task) => task === current);
  const unready = tasks.filter((task) =>
    kind === 'level' ? !task.file : statusOf(task, training) !== 'ready',
  );
  const trainable = unready.filter((task) => canBeTrained(statusOf(task, training)));
  const faulty = unready.find((task) => statusOf(task, training) === 'faulty');
  // Code.org lacks some worlds, blocks and items, and has only one drawn grid to a level.
  const unfit = tasks.flatMap(({ name, file }) => {
    const problem = kind === 'level' && file && levelProblem(file);
    return problem ? [{ name, file, problem }] : [];
  });
  const run = (): void => {
    const { signal } = (running.current = new AbortController());
    const onProgress = (fraction: number): void => setOutcome({ isBusy: true, fraction });
    setOutcome({ isBusy: true, fraction: twins > 0 ? 0 : undefined });
    exportTasks(tasks, kind, twins, { signal, onProgress }).then(
      () => setOutcome({}),
      (error: Error) => setOutcome({ error: error.message }),
    );
  };
  return (
    <Dialog
      title="Export"
      onClose={closeDialog}
      submit={{
        label: 'Export…',
        isDisabled: unready.length > 0 || unfit.length > 0 || outcome.isBusy,
        run,
      }}
    >
      <Segmented
        label="What to export"
        value={scope}
        onChange={setScope}
        options={[
          { value: 'task', label: 'This task' },
          { value: 'lesson', label: `Whole lesson (${count(all.length, 'task')})` },
        ]}
      />
      <div className="stack tight" role="radiogroup" aria-label="Format">
        {FORMATS.map(([value, Icon, name, use]) => (
          <label key={value} className="choice-card export-format">
            <Icon />
            <span className="grow">
              <b>{name}</b>
              <span className="muted small">{use}</span>
            </span>
            <input type="radio" name="format" checked={kind === value} onChange={() => setKind(value)} />
          </label>
        ))}
      </div>
      {isForPupils && <PupilOptions isScorm={kind === 'scorm'} twins={twins} onTwins={setTwins} />}
      <div aria-live="polite" className="export-reason">
        {outcome.fraction !== undefined && (
          <Notice>
            Making and training the twins…
            <ProgressBar label="Making the twins" fraction={outcome.fraction} />
          </Notice>
        )}
        {unready.length > 0 && (
          <Notice
            tone="caution"
            actions={
              trainable.length > 0 ? (
                <Button onPress={() => train(trainable)}>Train now</Button>
              ) : (
                faulty && <Button onPress={() => showChecks(faulty.name)}>See the checks</Button>
              )
            }
          >
            <b>
              {kind === 'level' ? 'A file must be mended first.' : 'Only up-to-date hints can be exported.'}
            </b>
            <ShortList>
              {unready.map((task) => (
                <li key={task.name} className="row">
                  <span className="clip">{titleOf(task)}</span>
                  <StatusLabel status={statusOf(task, training)} />
                </li>
              ))}
            </ShortList>
          </Notice>
        )}
        {unfit.length > 0 && (
          <Notice tone="caution">
            <b>{count(unfit.length, 'task')} cannot be a Code.org level.</b>
            <ShortList>
              {unfit.map((task) => (
                <li key={task.name}>
                  {titleOf(task)}: {task.problem}
                </li>
              ))}
            </ShortList>
          </Notice>
        )}
        {outcome.error && <Notice tone="bad">{outcome.error}</Notice>}
      </div>
    </Dialog>
  );
}

function ShortList({ children: items }: { children: readonly ReactNode[] }): ReactNode {
  return (
    <ul>
      {items.slice(0, MOST_LISTED)}
      {items.length > MOST_LISTED && <li>and {items.length - MOST_LISTED} more</li>}
    </ul>
  );
}
