import { Footprints } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import type { HintAnswer } from '../../shared/hints/answer';
import type { HelpAllowed } from '../../shared/task/pupil-settings';
import { isSolved, type Task } from '../../shared/task/task';
import type { Program } from '../../shared/language/program';
import { canSay, say, type SentenceKey } from '../../shared/wording/catalogue';
import { localeOf } from '../../shared/wording/language';
import { describeOutcome, type Remark } from '../../shared/wording/outcome';
import { BlockEditor } from '../blocks/BlockEditor';
import { withLocksOf } from '../blocks/locks';
import type { Draft } from '../blocks/workspace';
import { applyStep } from './apply-hint';
import { AfterPanel, GridPanel } from './GridPanel';
import { HintButton } from './HintButton';
import './play-area.css';
import './play-facts.css';
import { ReadAloud } from './ReadAloud';
import { RunButtons } from './RunButtons';
import { SeveralGrids } from './SeveralGrids';
import { Totals } from './Totals';
import { Usage } from './Usage';
import { useGridChoice } from './use-grid-choice';
import type { HintLadder } from './use-hint-ladder';
import { usePlayback } from './use-playback';
import { useShape } from './use-shape';

interface PlayAreaProps {
  /** Keep it the same object between renders. Give the component a `key` for each task. */
  readonly task: Task;
  /** The start code's locks are put on it here. */
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  /** From `useHintLadder(hinter, draft.program)`. */
  readonly ladder: HintLadder;
  readonly onRun?: (program: Program) => void;
  /** By default there is every stage of any number of hints. */
  readonly help?: HelpAllowed;
  /** A stage, counted from 1, is shown for the first time. */
  readonly onHint?: (stage: number, answer: HintAnswer) => void;
  /** “Do it for me” is used. `onChange` follows. */
  readonly onApply?: (answer: HintAnswer) => void;
  /** A run that solves the task has been played to its end. */
  readonly onSolved?: () => void;
  /** Shown with the news that the task is solved. */
  readonly afterSolved?: ReactNode;
  /** More buttons for the bar above the blocks. */
  readonly tools?: ReactNode;
}

const ALL_HELP: HelpAllowed = { amount: 'all' };

/** What a learner works in: the grid, the blocks, Run, Step and Hint. It fills its parent. */
export function PlayArea({ task, draft, onChange, ladder, ...more }: PlayAreaProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const hintButton = useRef<HTMLButtonElement>(null);
  const speech = useRef<HTMLDivElement>(null);
  const shape = useShape(root);
  const isCompact = shape === 'narrow' || shape === 'short';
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
  const { help = ALL_HELP } = more;
  // An author's message about a mistake is help too.
  const describeRun = (): Remark =>
    help.amount === 'none'
      ? describeOutcome({ ...task, misconceptions: [] }, program)
      : describeOutcome(task, program, [], ladder.findMisconception());
  const outcome = playback.status === 'ended' && !answer ? describeRun() : undefined;
  const hasWon = outcome !== undefined && isSolved(task, program);
  const remark = stages.at(-1) ?? outcome;
  const shown = grids.show(playback.run, stages.findLast(({ grid }) => grid !== undefined)?.grid);
  const frame = isCompact ? grids.frame : undefined;
  const exact = answer?.status === 'hint' && stages.length === answer.stages.length ? answer : undefined;
  const repeats = stages.at(-1)?.repeats;
  const { moment, grid: failedGrid = 0 } = stages.at(0) ?? {};
  const verdict = answer?.status === 'error' ? answer.message : answer && word('player.ready');
  const newestText = remark?.text ?? verdict;
  // A long text scrolls, and the newest stage is to be read from its start.
  useLayoutEffect(() => {
    const newest = speech.current?.querySelector<HTMLElement>('p:last-of-type');
    speech.current?.scrollTo({ top: newest?.offsetTop });
  }, [remark?.text]);
  const askForHint = (stage: number): void => {
    // The first stage is about how the run ended, so a finished run stays in view for it.
    if (playback.status !== 'ended' || answer) playback.reset();
    const given = ladder.climbTo(stage);
    if (given?.status === 'hint' && stage > stages.length) more.onHint?.(stage, given);
  };
  const showMoment = (steps: number): void => {
    playback.playTo(steps, task.grids[failedGrid]);
    root.current?.querySelector('.play-maze')?.scrollIntoView({ block: 'nearest' });
  };
  const makeStep = (hint: HintAnswer): void => {
    const next = applyStep(task, { ...draft, program }, hint.step.edits);
    more.onApply?.(hint);
    onChange({ ...next, program: withLocksOf(task.start, next.program, next.loose) });
    hintButton.current?.focus();
  };
  const reset = (): void => {
    playback.reset();
    ladder.close();
  };

  return (
    <div ref={root} className="play-area" data-shape={shape} {...localeOf(task.messages)}>
      <div className="play-stage">
        <GridPanel
          {...{ task, program, shown, playback, frame }}
          marked={remark?.cells}
          repeats={repeats?.map(({ cells }) => cells)}
        />
        <div className="play-facts">
          <AfterPanel task={task} grid={shown.grid} frame={frame} />
          <Totals task={task} state={playback.scene?.state} />
          <SeveralGrids
            {...{ task, shown }}
            drawings={grids.drawings}
            frame={grids.frame}
            program={program}
            hasEnded={playback.status === 'ended'}
            onOpen={(drawing) => {
              reset();
              grids.open(drawing);
            }}
          />
        </div>
        <div className="play-controls">
          <RunButtons {...playback} messages={task.messages} reset={reset} />
          <HintButton
            ref={hintButton}
            messages={task.messages}
            help={help}
            ladder={ladder}
            onAsk={askForHint}
          />
        </div>
      </div>
      <div className="play-speech" data-tone={answer ? 'hint' : hasWon ? 'good' : outcome && 'plain'}>
        <div ref={speech} role="status" aria-atomic={false} tabIndex={answer || outcome ? 0 : undefined}>
          {stages.map(({ kind, text }) => (
            <p key={kind}>{text}</p>
          ))}
          {answer && answer.status !== 'hint' && <p>{verdict}</p>}
          {outcome && <p>{outcome.text}</p>}
          {(answer ?? outcome) && !hasWon && draft.loose.length > 0 && <small>{word('note.loose')}</small>}
        </div>
        {/* The marks cannot be heard, so a screen reader is told how to begin without them. */}
        <span className="play-unseen" aria-live="polite">
          {exact && !exact.stages.some(({ text }) => text.includes(exact.message)) && exact.message}
        </span>
        <div className="play-offers">
          {newestText && <ReadAloud text={newestText} messages={task.messages} />}
          {moment !== undefined && (
            <button className="play-button play-small" onClick={() => showMoment(moment)}>
              <Footprints />
              <span className={canSay(task.messages, 'player.showMe') ? undefined : 'play-unseen'}>
                {word('player.showMe')}
              </span>
            </button>
          )}
          {exact && (
            <button className="play-button play-small" onClick={() => makeStep(exact)}>
              {word('player.apply')}
            </button>
          )}
        </div>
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
        {shape && (
          <BlockEditor
            options={{ ...task, isCompact }}
            program={program}
            loose={draft.loose}
            onChange={onChange}
            highlighted={remark?.blocks}
            repeats={repeats?.map(({ blocks }) => blocks)}
            edits={exact?.step.edits}
            running={playback.scene?.block}
            label={word('player.blocks')}
          />
        )}
      </div>
    </div>
  );
}
