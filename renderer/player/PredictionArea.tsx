import { ArrowUp } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import type { PredictedEnd, Prediction } from '../../shared/generate/exercises/prediction';
import type { Task } from '../../shared/task/task';
import { joinSentences, say, sayList, type SentenceKey } from '../../shared/wording/catalogue';
import { BlockEditor } from '../blocks/BlockEditor';
import { frameAround } from '../grid/frame';
import { piecesOn } from '../grid/pieces';
import { poseWords } from '../grid/spoken';
import { AnswerMarks } from './AnswerMarks';
import { GridPanel } from './GridPanel';
import './play-area.css';
import './prediction.css';
import { ReadAloud } from './ReadAloud';
import { RunButtons } from './RunButtons';
import { usePlayback } from './use-playback';
import { useShape } from './use-shape';

interface PredictionAreaProps {
  /** Keep both the same objects between renders. Give the component a `key` for each task. */
  readonly task: Task;
  readonly prediction: Prediction;
  /** Called before the run starts, so that an answer cannot be taken back on seeing how it goes. */
  readonly onAnswer?: (answer: PredictedEnd) => void;
  /** Shown with the news that the answer is right. */
  readonly afterSolved?: ReactNode;
}

/** A learner reads a fixed program, chooses where it will end, and then watches it. It fills its parent. */
export function PredictionArea({ task, prediction, onAnswer, afterSolved }: PredictionAreaProps): ReactNode {
  const { messages } = task;
  const { answers, grid, program } = prediction;
  const [chosen, setChosen] = useState<number>();
  const [isAsked, setAsked] = useState(false);
  const given = useRef<number>(undefined);
  const root = useRef<HTMLDivElement>(null);
  const shape = useShape(root);
  const group = useId();
  const playback = usePlayback(task, program, {
    chooseGrid: () => grid,
    onStart() {
      if (chosen !== undefined && chosen !== given.current) onAnswer?.(answers[chosen]);
      given.current = chosen;
    },
  });
  const word = (key: SentenceKey): string => say(messages, key);
  const letters = answers.map(
    (_, index) => sayList(messages, 'player.letters').at(index) || String(index + 1),
  );
  const inUse = [grid.start, grid.goal ?? [], piecesOn(task.world, grid, undefined, true)].flat();

  const choose = (index: number): void => {
    playback.reset();
    setChosen(index);
    setAsked(false);
  };
  const onceChosen = (start: () => void) => (): void => {
    if (chosen !== undefined) return start();
    setAsked(true);
    root.current?.querySelector<HTMLElement>('[type=radio]')?.focus();
  };
  const describe = ({ x, y, heading }: PredictedEnd, letter: string): string =>
    say(messages, heading === undefined ? 'player.answerPlace' : 'player.answerPose', {
      letter,
      ...poseWords(messages, { x, y, heading: heading ?? 0 }),
    });
  const judge = ({ isRight, why }: PredictedEnd, letter: string): string =>
    joinSentences(messages, [
      say(messages, isRight ? 'player.answerRight' : 'player.answerWrong', { letter }),
      why && !isRight ? say(messages, why) : '',
    ]);

  const judged = playback.status === 'ended' ? chosen : undefined;
  const isRight = judged !== undefined && answers[judged].isRight;
  const remark =
    judged === undefined ? isAsked && word('player.answerFirst') : judge(answers[judged], letters[judged]);

  return (
    <div ref={root} className="prediction" data-shape={shape}>
      <GridPanel {...{ task, program, playback }} shown={{ grid }} frame={frameAround([grid])} isRevealed>
        <AnswerMarks
          {...{ answers, letters, chosen }}
          busy={playback.status === 'idle' ? inUse : answers}
          onChoose={choose}
        />
      </GridPanel>
      <div className="play-blocks">
        {shape && (
          <BlockEditor
            options={{ ...task, readOnly: true, isCompact: shape !== 'roomy' }}
            program={program}
            running={playback.scene?.block}
            label={word('player.blocks')}
          />
        )}
      </div>
      <div className="prediction-answers" role="radiogroup" aria-label={word('player.answers')}>
        {answers.map((answer, index) => (
          <label key={index} className="play-button">
            <input
              type="radio"
              name={group}
              aria-label={describe(answer, letters[index])}
              checked={chosen === index}
              onChange={() => choose(index)}
            />
            {letters[index]}
            {answer.heading !== undefined && <ArrowUp style={{ rotate: `${90 * answer.heading}deg` }} />}
          </label>
        ))}
      </div>
      <div className="prediction-controls">
        <RunButtons
          {...playback}
          messages={messages}
          play={onceChosen(playback.play)}
          step={onceChosen(playback.step)}
        />
      </div>
      <div className="play-speech" data-tone={remark ? (isRight ? 'good' : 'plain') : undefined}>
        <div role="status" tabIndex={remark ? 0 : undefined}>
          {remark && <p>{remark}</p>}
        </div>
        {remark && <ReadAloud text={remark} messages={messages} />}
        {isRight && afterSolved}
      </div>
    </div>
  );
}
