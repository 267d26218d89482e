import { ArrowLeft, FolderOpen, Plus, Trash2, WandSparkles, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { toFileName } from '../../../shared/file-name';
import type { ListedLesson, LessonLists } from '../../../shared/lesson/lesson';
import { call } from '../connection';
import { UnitDialog } from '../generate/UnitDialog';
import { openExample, openLesson } from '../intents/open-lesson';
import { lessonTitle, removeLesson, restoreLesson } from '../intents/remove-lesson';
import { saveNow } from '../state/autosave';
import { useLesson } from '../state/lesson';
import { showFailure } from '../state/messages';
import { openDialog, useView } from '../state/view';
import { worldOf } from '../world';
import { Button, IconButton } from '../ui/Button';
import { TextField } from '../ui/fields';
import { Thumbnail } from '../ui/Thumbnail';
import { count } from '../ui/words';
import './lessons.css';
import { NewLessonDialog } from './NewLessonDialog';

const MOST_WITHOUT_SEARCH = 9;

export function HomeScreen({ menu }: { menu: ReactNode }): ReactNode {
  const host = useView((view) => view.host);
  const hasLesson = useLesson(({ folder }) => folder !== undefined);
  const [lessons, setLessons] = useState<LessonLists>();
  const [search, setSearch] = useState('');
  const matching = (all: readonly ListedLesson[] = []): ListedLesson[] =>
    all.filter((lesson) =>
      `${lesson.title} ${describeFolder(lesson) ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()),
    );
  const own = matching(lessons?.lessons);
  const head = useRef<HTMLDivElement>(null);
  const list = (): void =>
    void saveNow()
      .then(() => call('listLessons', {}))
      .then(setLessons, showFailure);
  useEffect(list, []);
  const rearrange = async (change: Promise<void>): Promise<void> => {
    await change;
    // The button that was pressed goes with its card.
    head.current?.querySelector<HTMLElement>('.button-primary')?.focus({ preventScroll: true });
    list();
  };
  const removeButton = (lesson: ListedLesson): ReactNode =>
    lesson.removal && (
      <IconButton
        icon={lesson.removal === 'delete' ? Trash2 : X}
        label={
          lesson.removal === 'delete'
            ? `Delete “${lessonTitle(lesson)}”`
            : `Take “${lessonTitle(lesson)}” off the list`
        }
        onPress={() => rearrange(removeLesson(lesson, list)).catch(showFailure)}
      />
    );
  return (
    <main className="page home">
      <div className="row home-bar">
        {hasLesson && (
          <Button variant="quiet" icon={ArrowLeft} onPress={() => useView.setState({ screen: 'lesson' })}>
            Back to the lesson
          </Button>
        )}
        <span className="grow" />
        {menu}
      </div>
      <div className="stack home-column">
        <div className="row home-head" ref={head}>
          <img src="./icon.png" alt="" width={68} height={68} />
          <div className="grow">
            <h1>Clew</h1>
            <p className="muted">Draw a puzzle. Get a hint for any program that a learner builds.</p>
          </div>
          {host === 'desktop' && (
            <Button icon={FolderOpen} onPress={() => openLesson().catch(showFailure)}>
              Open…
            </Button>
          )}
          <Button icon={WandSparkles} onPress={() => openDialog(<UnitDialog isNewLesson />)}>
            Lesson from a solution
          </Button>
          <Button variant="primary" icon={Plus} autoFocus onPress={() => openDialog(<NewLessonDialog />)}>
            New lesson
          </Button>
        </div>
        {(search || own.length > MOST_WITHOUT_SEARCH) && (
          <TextField
            label="Find a lesson"
            isLabelHidden
            placeholder="Find a lesson"
            help={own.length === 0 && 'None of your lessons has that in its name.'}
            value={search}
            onChange={setSearch}
          />
        )}
        <LessonList
          title="Your lessons"
          lessons={own}
          noteOf={describeFolder}
          open={openLesson}
          actionOf={removeButton}
        />
        <LessonList
          title="Examples"
          lessons={lessons?.examples}
          noteOf={({ credit }) => credit}
          open={openExample}
        />
        <LessonList
          title="Deleted lessons"
          lessons={matching(lessons?.deleted)}
          noteOf={() => 'Press to restore'}
          open={(folder) => rearrange(restoreLesson(folder))}
        />
      </div>
    </main>
  );
}

/** Tells apart two lessons of one title. */
function describeFolder({ folder, title, place }: ListedLesson): string | undefined {
  const name = folder.split(/[\\/]/).at(-1);
  if (name === toFileName(title)) return place && `In “${place}”`;
  return place ? `Folder “${name}”, in “${place}”` : `Folder “${name}”`;
}

interface LessonListProps {
  readonly title: string;
  readonly lessons?: readonly ListedLesson[];
  readonly noteOf: (lesson: ListedLesson) => string | undefined;
  readonly actionOf?: (lesson: ListedLesson) => ReactNode;
  readonly open: (folder: string) => Promise<void>;
}

function LessonList({ title, lessons = [], noteOf, actionOf, open }: LessonListProps): ReactNode {
  if (lessons.length === 0) return null;
  return (
    <section className="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul className="lesson-list">
        {lessons.map((lesson) => (
          <li key={lesson.folder}>
            <AriaButton className="card lesson-card" onPress={() => open(lesson.folder).catch(showFailure)}>
              {lesson.firstTask ? (
                <Thumbnail file={lesson.firstTask} isLarge />
              ) : (
                <span className="thumbnail" />
              )}
              <span className="grow">
                <b className="clip">{lessonTitle(lesson)}</b>
                <span className="muted">
                  {[count(lesson.taskCount, 'task'), lesson.firstTask && worldOf(lesson.firstTask).title]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
                <span className="muted lesson-note">{noteOf(lesson)}</span>
              </span>
            </AriaButton>
            {actionOf?.(lesson)}
          </li>
        ))}
      </ul>
    </section>
  );
}
