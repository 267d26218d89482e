import type { ReactNode } from 'react';
import type { Sheet, SheetMistake, SheetTask } from '../../../shared/report/sheet';
import { TOPIC_NAMES } from '../../../shared/report/words';
import { drawingsOf } from '../../../shared/task/drawings';
import type { Task } from '../../../shared/task/task';
import { DrawingArt } from '../../grid/DrawingArt';
import { frameAround } from '../../grid/frame';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import './sheet.css';

const MOST_SOLUTIONS = 2;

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
      .slice(0, MOST_SOLUTIONS)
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
        {task.instructions && <p dir="auto">{task.instructions}</p>}
        <div className="sheet-figures" data-several={pictures.length > 2 || undefined}>
          {pictures.map((picture) => (
            <figure key={picture.label}>
              <figcaption>{picture.label}</figcaption>
              <DrawingArt {...{ world, frame }} {...picture} isPlain />
            </figure>
          ))}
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
          <MistakePart key={index} {...{ mistake, task }} />
        ))}
      </ul>
    </section>
  );
}

function MistakePart({ mistake, task }: { mistake: SheetMistake; task: Task }): ReactNode {
  const { name, advice, program, outcome, blocks, reason } = mistake;
  return (
    <li>
      <ProgramBlocks program={program} highlighted={blocks} messages={task.messages} />
      <div>
        <h3>
          <bdi>{name}</bdi>
          {reason === undefined && <span className="muted small"> from the author</span>}
        </h3>
        <p className="muted" dir="auto">
          {outcome}
        </p>
        <p>
          <b>Say</b> <bdi>{advice}</bdi>
        </p>
      </div>
    </li>
  );
}
