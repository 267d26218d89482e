import { ArrowLeft, FolderOpen, Plus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { OutputOf } from '../../../shared/contract';
import type { LessonSummary } from '../../../shared/lesson/lesson';
import { call } from '../connection';
import { openExample, openLesson } from '../intents/open-lesson';
import { MainMenu } from '../shell/ActionMenu';
import { perform } from '../shell/actions';
import { saveNow } from '../state/autosave';
import { useLesson } from '../state/lesson';
import { showFailure } from '../state/messages';
import { useView } from '../state/view';
import { Button } from '../ui/Button';
import { Thumbnail } from '../ui/Thumbnail';
import { count } from '../ui/words';
import './lessons.css';

export function HomeScreen(): ReactNode {
  const host = useView((view) => view.host);
  const hasLesson = useLesson(({ folder }) => folder !== undefined);
  const [lessons, setLessons] = useState<OutputOf<'listLessons'>>();
  useEffect(() => {
    saveNow()
      .then(() => call('listLessons', {}))
      .then(setLessons, showFailure);
  }, []);
  return (
    <main className="page home">
      <div className="row home-bar">
        {hasLesson && (
          <Button variant="quiet" icon={ArrowLeft} onPress={() => useView.setState({ screen: 'lesson' })}>
            Back to the lesson
          </Button>
        )}
        <span className="grow" />
        {host === 'browser' && <MainMenu />}
      </div>
      <div className="stack home-column">
        <div className="row home-head">
          <img src="./icon.png" alt="" width={68} height={68} />
          <div className="grow">
            <h1>Clew</h1>
            <p className="muted">Draw a maze. Get a next-step hint for any program that a learner builds.</p>
          </div>
          {host === 'desktop' && (
            <Button icon={FolderOpen} onPress={() => perform('open-lesson')}>
              Open…
            </Button>
          )}
          <Button variant="primary" icon={Plus} autoFocus onPress={() => perform('new-lesson')}>
            New lesson
          </Button>
        </div>
        <Shelf title="Recent" lessons={lessons?.recent} noteOf={({ folder }) => folder} open={openLesson} />
        <Shelf
          title="Examples"
          lessons={lessons?.examples}
          noteOf={({ credit }) => credit}
          open={openExample}
        />
      </div>
    </main>
  );
}

interface ShelfProps {
  readonly title: string;
  readonly lessons?: readonly LessonSummary[];
  readonly noteOf: (lesson: LessonSummary) => string | undefined;
  readonly open: (folder: string) => Promise<void>;
}

function Shelf({ title, lessons = [], noteOf, open }: ShelfProps): ReactNode {
  if (lessons.length === 0) return null;
  return (
    <section className="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul className="shelf">
        {lessons.map((lesson) => (
          <li key={lesson.folder}>
            <AriaButton className="card lesson-card" onPress={() => open(lesson.folder).catch(showFailure)}>
              {lesson.firstTask ? (
                <Thumbnail file={lesson.firstTask} isLarge />
              ) : (
                <span className="thumbnail" />
              )}
              <span className="grow">
                <b className="clip">{lesson.title || 'Untitled lesson'}</b>
                <span className="muted">{count(lesson.taskCount, 'task')}</span>
                <span className="muted lesson-note">{noteOf(lesson)}</span>
              </span>
            </AriaButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
