import type { ReactNode } from 'react';
import { facingOf, type Sheet, type SheetMistake, type SheetTask } from '../../../shared/report/sheet';
import { TOPIC_NAMES } from '../../../shared/report/words';
import { drawingsOf } from '../../../shared/task/drawings';
import type { Task } from '../../../shared/task/task';
import { instructionsOf } from '../../../shared/wording/exercise';
import { DrawingArt } from '../../grid/DrawingArt';
import { frameAround, type Frame } from '../../grid/frame';
import { GridView } from '../../grid/GridView';
import { CellMarks } from '../../grid/overlays';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import './sheet.css';

const MOST_SOLUTIONS = 2;
/** In pixels. A large grid shrinks to fit. */
const PICTURE = { square: 30, width: 300, height: 150 };
const SMALL_PICTURE = { square: 15, width: 130, height: 70 };

function widthOf({ width, height }: Frame, most: typeof PICTURE): number {
  return Math.round(
    (width + 1) * Math.min(most.square, most.width / (width + 1), most.height / (height + 1)),
  );
}

export function TeachersSheet({ sheet: { title, tasks, notes } }: { sheet: Sheet }): ReactNode {
  return (
    <main className="sheet">
      <header>
        <h1 dir="auto">{title}</h1>
        <p className="muted">
          Teacher’s sheet, with solutions. The likely mistakes are predicted from known misconceptions, and
          were not seen in a class.
        </p>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </header>
      {tasks.map((task, index) => (
        <TaskPart key={index} number={index + 1} {...task} />
      ))}
    </main>
  );
}

function TaskPart({
  number,
  title,
  file,
  task,
  topics,
  answer,
  mistakes,
}: SheetTask & { number: number }): ReactNode {
  const { world, messages } = task;
  const drawings = drawingsOf(file);
  const frame = frameAround(task.grids);
  const pictures = drawings.flatMap((drawing, index) => {
    const name = drawings.length > 1 ? `Grid ${index + 1}` : 'Grid';
    const before = { drawing, isAfter: false, label: name };
    return drawing.after ? [before, { drawing, isAfter: true, label: `${name} afterwards` }] : [before];
  });
  const programs = [
    ...(task.start.length > 0 ? [{ label: 'Start code', program: task.start }] : []),
    ...task.solutions
      .slice(0, answer ? 0 : MOST_SOLUTIONS)
      .map((program, index) => ({ label: index === 0 ? 'Solution' : 'Another solution', program })),
  ];
  return (
    <section className="sheet-task">
      <div className="sheet-puzzle">
        <div className="row">
          <h2 className="grow">
            {number}. <bdi>{title}</bdi>
          </h2>
          <span className="muted">{topics.map((topic) => TOPIC_NAMES[topic]).join(' · ')}</span>
        </div>
        <p dir="auto">{instructionsOf(task)}</p>
        <div className="sheet-figures">
          {pictures.map((picture) => (
            <figure key={picture.label}>
              <figcaption>{picture.label}</figcaption>
              <DrawingArt {...{ world, frame }} {...picture} width={widthOf(frame, PICTURE)} isPlain>
                {answer && picture === pictures[0] && <CellMarks cells={[answer]} />}
              </DrawingArt>
            </figure>
          ))}
          {answer && (
            <figure>
              <figcaption>Answer</figcaption>It ends on the marked square{facingOf(answer)}.
            </figure>
          )}
          {programs.map(({ label, program }) => (
            <figure key={label}>
              <figcaption>{label}</figcaption>
              <ProgramBlocks {...{ program, messages }} />
            </figure>
          ))}
        </div>
      </div>
      <ul className="sheet-mistakes" aria-label="Likely mistakes">
        {mistakes.map((mistake, index) => (
          <MistakePart key={index} {...{ mistake, task, frame }} />
        ))}
      </ul>
    </section>
  );
}

function MistakePart({
  mistake,
  task,
  frame,
}: {
  mistake: SheetMistake;
  task: Task;
  frame: Frame;
}): ReactNode {
  const { name, advice, program, outcome, isAuthors } = mistake;
  const { text, blocks, cells, grid = 0 } = outcome;
  return (
    <li>
      {program && <ProgramBlocks program={program} highlighted={blocks} messages={task.messages} />}
      <div>
        <h3>
          <bdi>{name}</bdi>
          {isAuthors && <span className="muted small"> from the author</span>}
        </h3>
        <p className="muted" dir="auto">
          {text}
        </p>
        {blocks.length === 0 && cells.length > 0 && (
          <GridView
            world={task.world}
            grid={task.grids[grid]}
            frame={frame}
            marked={cells}
            width={widthOf(frame, SMALL_PICTURE)}
            label="The square that is meant"
            isPlain
            isRevealed
          />
        )}
        <p>
          <b>Say</b> <bdi>{advice}</bdi>
        </p>
      </div>
    </li>
  );
}
