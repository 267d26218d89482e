import { Lightbulb, Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState, type ReactNode, type RefObject } from 'react';
import { isSolved, type Task } from '../../shared/task/task';
import type { Program } from '../../shared/language/program';
import { say, type SentenceKey } from '../../shared/wording/catalogue';
import { describeOutcome } from '../../shared/wording/outcome';
import { BlockEditor } from '../blocks/BlockEditor';
import { withLocksOf } from '../blocks/locks';
import type { Draft } from '../blocks/workspace';
import { applyHint } from './apply-hint';
import { AfterPanel, GridPanel } from './GridPanel';
import './play-area.css';
import './play-facts.css';
import { SeveralGrids } from './SeveralGrids';
import { Totals } from './Totals';
import { Usage } from './Usage';
import { useGridChoice } from './use-grid-choice';
import type { HintLadder } from './use-hint-ladder';
import { usePlayback } from './use-playback';

export interface PlayAreaProps {
  /** Keep it the same object between renders. Give the component a `key` for each task. */
  readonly task: Task;
  /** The start code's locks are put on it here. */
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  /** From `useHintLadder(hinter, draft.program)`. */
  readonly ladder: HintLadder;
  readonly onRun?: (program: Program) => void;
  readonly onHint?: (stage: number) => void;
  /** A run that solves the task has been played to its end. */
  readonly onSolved?: () => void;
  /** Shown with the news that the task is solved. */
  readonly afterSolved?: ReactNode;
  /** More buttons for the bar above the blocks. */
  readonly tools?: ReactNode;
}

type Shape = 'narrow' | 'short' | 'roomy';

const NARROW = 620;
const SHORT = 380;

/** What a learner works in: the grid, the blocks, Run, Step and Hint. It fills its parent. */
export function PlayArea({ task, draft, onChange, ladder, ...more }: PlayAreaProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const hintButton = useRef<HTMLButtonElement>(null);
  const speech = useRef<HTMLDivElement>(null);
  const shape = useShape(root);
  const program = useMemo(
    () => withLocksOf(task.start, draft.program, draft.loose),
    [task, draft.program, draft.loose],
  );
  const grids = useGridChoice(task, program);
  const playback = usePlayback(task, program, {
    chooseGrid: grids.chooseForRun,
    onStart() {
      ladder.close();
      more.onRun?.(program);
    },
    onEnd: () => isSolved(task, program) && more.onSolved?.(),
  });
  const word = (key: SentenceKey): string => say(task.messages, key);

  const { answer, stages } = ladder;
  const isPlaying = playback.status === 'playing';
  const outcome = playback.status === 'ended' && !answer ? describeOutcome(task, program) : undefined;
  const hasWon = outcome !== undefined && isSolved(task, program);
  const remark = stages.at(-1) ?? outcome;
  const shown = grids.show(playback.run, stages.findLast(({ grid }) => grid !== undefined)?.grid);
  const frame = shape === 'roomy' ? undefined : grids.frame;
  const edit = answer?.status === 'hint' && stages.length === answer.stages.length ? answer.edit : undefined;
  // A long text scrolls, and the newest stage is to be read from its start.
  useLayoutEffect(() => {
    const newest = speech.current?.querySelector<HTMLElement>('p:last-of-type');
    speech.current?.scrollTo({ top: newest?.offsetTop });
  }, [remark?.text]);
  const askForHint = (): void => {
    // The first stage is about how the run ended, so a finished run stays in view for it.
    if (playback.status !== 'ended' || answer) playback.reset();
    const reached = ladder.climb();
    if (reached > stages.length) more.onHint?.(reached);
  };
  const reset = (): void => {
    playback.reset();
    ladder.close();
  };

  return (
    <div ref={root} className="play-area" data-shape={shape}>
      <div className="play-stage">
        <GridPanel {...{ task, program, shown, playback, frame }} marked={remark?.cells} />
        <div className="play-facts">
          <AfterPanel task={task} grid={shown.grid} frame={frame} />
          <Totals task={task} state={playback.scene?.state} />
          <SeveralGrids
            {...{ task, shown }}
            drawings={grids.drawings}
            frame={grids.frame}
            tried={playback.status === 'ended' && shown.verdict ? program : undefined}
            onOpen={(drawing) => {
              reset();
              grids.open(drawing);
            }}
          />
        </div>
        <div className="play-controls">
          <button className="play-button play-run" onClick={isPlaying ? playback.pause : playback.play}>
            {isPlaying ? <Pause /> : <Play />}
            {word(isPlaying ? 'player.pause' : 'player.run')}
          </button>
          <button className="play-button" onClick={playback.step}>
            <StepForward />
            {word('player.step')}
          </button>
          <button className="play-button" onClick={reset}>
            <RotateCcw />
            {word('player.reset')}
          </button>
          <button
            ref={hintButton}
            className="play-button play-hint"
            disabled={!ladder.isAvailable}
            onClick={askForHint}
          >
            <Lightbulb />
            {word('player.hint')}
            <span className="play-rungs" aria-hidden>
              {[1, 2, 3].map((rung) => (
                <i key={rung} data-shown={rung <= stages.length || undefined} />
              ))}
            </span>
          </button>
        </div>
      </div>
      <div className="play-speech" data-tone={answer ? 'hint' : hasWon ? 'good' : outcome && 'plain'}>
        <div ref={speech} role="status" aria-atomic={false} tabIndex={answer || outcome ? 0 : undefined}>
          {stages.map(({ kind, text }) => (
            <p key={kind}>{text}</p>
          ))}
          {answer && answer.status !== 'hint' && (
            <p>{answer.status === 'solved' ? word('player.ready') : answer.message}</p>
          )}
          {outcome && <p>{outcome.text}</p>}
          {(answer ?? outcome) && !hasWon && draft.loose.length > 0 && <small>{word('note.loose')}</small>}
        </div>
        {edit && (
          <button
            className="play-button play-small"
            onClick={() => {
              const next = applyHint(task, { ...draft, program }, edit);
              onChange({ ...next, program: withLocksOf(task.start, next.program, next.loose) });
              hintButton.current?.focus();
            }}
          >
            {word('player.apply')}
          </button>
        )}
        {hasWon && more.afterSolved}
      </div>
      <div className="play-blocks">
        <div className="play-bar">
          <Usage task={task} draft={draft} />
          {more.tools}
          <button
            className="play-button play-small"
            onClick={() => onChange({ program: task.start, loose: [] })}
          >
            {word('player.startOver')}
          </button>
        </div>
        <BlockEditor
          options={{ ...task, isCompact: shape !== 'roomy' }}
          program={program}
          loose={draft.loose}
          onChange={onChange}
          highlighted={remark?.blocks}
          ghost={edit}
          running={playback.scene?.block}
          label={word('player.blocks')}
        />
      </div>
    </div>
  );
}

function useShape(element: RefObject<HTMLElement | null>): Shape {
  const [shape, setShape] = useState<Shape>('roomy');
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect }]) =>
      setShape(contentRect.width < NARROW ? 'narrow' : contentRect.height < SHORT ? 'short' : 'roomy'),
    );
    if (element.current) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, [element]);
  return shape;
}
