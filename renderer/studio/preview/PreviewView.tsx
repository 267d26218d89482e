import { FastForward, PanelRight, Square, TriangleAlert } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { predictionOf, type Prediction } from '../../../shared/generate/exercises/prediction';
import { createHinter } from '../../../shared/hints/hinter';
import { fingerprintOf } from '../../../shared/task/fingerprint';
import { helpAllowedIn } from '../../../shared/task/pupil-settings';
import type { Task } from '../../../shared/task/task';
import { instructionsOf } from '../../../shared/wording/exercise';
import type { Draft } from '../../blocks/workspace';
import { applyStep } from '../../player/apply-hint';
import { PlayArea } from '../../player/PlayArea';
import { PredictionArea } from '../../player/PredictionArea';
import { useHintLadder, type HintLadder } from '../../player/use-hint-ladder';
import { draftKey, useDrafts } from '../state/drafts';
import type { OpenTask } from '../state/lesson';
import { parsedTask } from '../state/parsed';
import { useStatus } from '../state/training';
import { useFreshBundle } from '../state/use-bundle';
import { goTo } from '../state/view';
import { useWorded } from '../state/wording';
import { TrainingCard } from '../training/TrainingCard';
import { Button, IconButton } from '../ui/Button';
import { EmptyState } from '../ui/surfaces';
import './preview.css';
import { WhyPanel } from './WhyPanel';

const CHAIN_STEP_MS = 1500;

export function PreviewView({ task }: { task: OpenTask }): ReactNode {
  const { value, error } = parsedTask(useWorded(task.file));
  const prediction = useMemo(() => value && predictionOf(value), [value]);
  if (value && prediction)
    return <PredictionPreview key={fingerprintOf(value)} task={value} prediction={prediction} />;
  if (value) return <Preview open={task} written={value} />;
  return (
    <EmptyState
      icon={TriangleAlert}
      title="This task cannot be played yet"
      actions={<Button onPress={() => goTo({ tab: 'Design' })}>See the checks</Button>}
    >
      {error}
    </EmptyState>
  );
}

function PredictionPreview({ task, prediction }: { task: Task; prediction: Prediction }): ReactNode {
  return (
    <div className="preview">
      <div className="stack preview-main">
        <div className="row">
          <Instructions task={task} />
        </div>
        <PredictionArea task={task} prediction={prediction} />
      </div>
    </div>
  );
}

function Instructions({ task }: { task: Task }): ReactNode {
  const text = instructionsOf(task);
  return (
    <p className="grow preview-instructions" dir="auto" tabIndex={text ? 0 : undefined}>
      {text || <span className="muted">This is what a learner sees.</span>}
    </p>
  );
}

function Preview({ open, written }: { open: OpenTask; written: Task }): ReactNode {
  const bundle = useFreshBundle(open);
  const isTraining = useStatus(open) === 'training';
  const hinter = useMemo(() => bundle && createHinter(bundle), [bundle]);
  // The hinter's task has the solver's solutions, where the author lists none.
  const task = hinter?.task ?? written;
  const start = useMemo((): Draft => ({ program: task.start, loose: [] }), [task]);
  const draft = useDrafts((drafts) => drafts[draftKey(open.file)]) ?? start;
  const setDraft = (next: Draft): void => useDrafts.setState({ [draftKey(open.file)]: next });
  const ladder = useHintLadder(hinter, draft.program);
  const [isPlayingChain, playChain] = useChain(task, ladder, draft, setDraft);
  const help = helpAllowedIn(useWorded(open.file));
  const [showsPanel, setShowsPanel] = useState(true);

  const tools = (
    <button className="play-button play-small" disabled={!hinter} onClick={() => playChain(!isPlayingChain)}>
      {isPlayingChain ? <Square /> : <FastForward />}
      {isPlayingChain ? 'Stop' : 'Play all hints'}
    </button>
  );
  return (
    <div className="preview">
      <div className="stack preview-main">
        <div className="row">
          <Instructions task={task} />
          <IconButton
            icon={PanelRight}
            label={showsPanel ? 'Hide the side panel' : 'Show the side panel'}
            onPress={() => setShowsPanel(!showsPanel)}
          />
        </div>
        <PlayArea
          {...{ task, draft, ladder, tools, help }}
          onRun={() => playChain(false)}
          onChange={(changed) => {
            playChain(false);
            setDraft(changed);
          }}
        />
      </div>
      {showsPanel && (
        <aside className="scroll preview-side" aria-label="Behind the hint">
          {bundle && hinter && !isTraining ? (
            <WhyPanel hinter={hinter} grammar={bundle.grammar} program={draft.program} />
          ) : (
            <TrainingCard task={open} />
          )}
        </aside>
      )}
    </div>
  );
}

/** Shows each hint's whole step for a moment, makes it, and goes on until the program is solved. */
function useChain(
  task: Task,
  ladder: HintLadder,
  draft: Draft,
  setDraft: (draft: Draft) => void,
): [boolean, (isPlaying: boolean) => void] {
  const [isPlaying, setPlaying] = useState(false);
  const { answer, isAvailable } = ladder;
  const reveal = useEffectEvent(() => ladder.climbTo(Infinity));
  const apply = useEffectEvent(() => {
    if (answer?.status === 'hint') setDraft(applyStep(task, draft, answer.step.edits));
  });
  useEffect(() => {
    if (!isPlaying) return;
    if (!isAvailable || (answer && answer.status !== 'hint')) return setPlaying(false);
    reveal();
    const timer = setTimeout(apply, CHAIN_STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, isAvailable, answer]);
  return [isPlaying, setPlaying];
}
