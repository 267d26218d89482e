import {
  Blocks,
  ChartLine,
  Eye,
  FileWarning,
  GraduationCap,
  Grid3x3,
  ListChecks,
  Plus,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, type ComponentType, type ReactNode } from 'react';
import { Tab as AriaTab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { CodeView } from '../code/CodeView';
import { DesignView } from '../design/DesignView';
import { PlaytestView } from '../playtest/PlaytestView';
import { PreviewView } from '../preview/PreviewView';
import { RecheckCount } from '../review/RecheckCount';
import { ReviewView } from '../review/ReviewView';
import { useLesson, useOfCurrentTask, type OpenTask } from '../state/lesson';
import { TABS, goTo, useView, type Tab } from '../state/view';
import { TeachView } from '../teach/TeachView';
import { TrainingView } from '../training/TrainingView';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/surfaces';
import { perform } from './actions';
import { Banners } from './Banners';
import { Boundary } from './Boundary';
import { rescueFocus } from '../ui/focus';
import { TaskBar } from './TaskBar';
import { TaskList } from './TaskList';
import { TrainingStrip } from './TrainingStrip';
import { WithTask } from './WithTask';

const VIEWS: Readonly<Record<Tab, readonly [LucideIcon, ComponentType<{ task: OpenTask }>]>> = {
  Design: [Grid3x3, DesignView],
  Code: [Blocks, CodeView],
  Preview: [Eye, PreviewView],
  Review: [ListChecks, ReviewView],
  Teach: [GraduationCap, TeachView],
  'Play-test': [Users, PlaytestView],
  Training: [ChartLine, TrainingView],
};

export function LessonScreen(): ReactNode {
  const name = useOfCurrentTask((task) => task?.name);
  const error = useOfCurrentTask((task) => (task?.file ? undefined : task?.error));
  const folder = useLesson((lesson) => lesson.folder);
  const showsTaskList = useView((view) => view.showsTaskList);
  const tab = useView((view) => view.tab);
  useEffect(() => {
    // The tabs, and a dialog that is closing, settle first.
    const frame = requestAnimationFrame(rescueFocus);
    return () => cancelAnimationFrame(frame);
  }, [folder, name, tab, showsTaskList]);
  return (
    <div className="lesson-screen" key={folder}>
      {showsTaskList && <TaskList />}
      <main>
        <TaskBar />
        {name && !error ? (
          <TaskTabs />
        ) : (
          <>
            <Banners />
            {error ? <UnreadableTask error={error} /> : <NoTasks />}
          </>
        )}
      </main>
    </div>
  );
}

function TaskTabs(): ReactNode {
  const tab = useView((view) => view.tab);
  const [, View] = VIEWS[tab];
  return (
    <Tabs className="task-tabs" selectedKey={tab} onSelectionChange={(key) => goTo({ tab: key as Tab })}>
      <div className="row tab-bar">
        <TabList aria-label="Views of the task">
          {TABS.map((name) => {
            const [Icon] = VIEWS[name];
            return (
              <AriaTab key={name} id={name} className="tab">
                <Icon />
                {name}
                {name === 'Review' && <WithTask>{({ file }) => <RecheckCount file={file} />}</WithTask>}
              </AriaTab>
            );
          })}
        </TabList>
        <WithTask>{(task) => <TrainingStrip task={task} />}</WithTask>
      </div>
      <Banners />
      <TabPanel key={tab} id={tab} className="tab-panel">
        <WithTask>
          {(task) => (
            <Boundary key={task.name}>
              <View task={task} />
            </Boundary>
          )}
        </WithTask>
      </TabPanel>
    </Tabs>
  );
}

function UnreadableTask({ error }: { error: string }): ReactNode {
  const actions = <Button onPress={() => perform('delete')}>Delete this task</Button>;
  return (
    <EmptyState icon={FileWarning} title="This task’s file cannot be read" actions={actions}>
      {error} Clew leaves the file as it is, and will notice when it is mended.
    </EmptyState>
  );
}

function NoTasks(): ReactNode {
  const actions = (
    <>
      <Button variant="primary" icon={Plus} onPress={() => perform('new-task')}>
        Draw a task
      </Button>
      <Button onPress={() => perform('import')}>Import levels…</Button>
    </>
  );
  return (
    <EmptyState icon={Grid3x3} title="This lesson has no tasks yet" actions={actions}>
      Draw a task, or drop Code.org .level files on this window.
    </EmptyState>
  );
}
