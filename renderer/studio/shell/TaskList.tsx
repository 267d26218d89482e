import { ClipboardList, FileDown, Plus } from 'lucide-react';
import { memo, useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import {
  Button as AriaButton,
  ListBox,
  ListBoxItem,
  ListLayout,
  Popover,
  Virtualizer,
  useDragAndDrop,
} from 'react-aria-components';
import { useShallow } from 'zustand/react/shallow';
import { moveTask } from '../intents/move-task';
import { editManifest, titleOf, useLesson, useOfCurrentTask } from '../state/lesson';
import { statusOf, useTraining } from '../state/training';
import { goTo } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { Thumbnail } from '../ui/Thumbnail';
import { ActionMenu } from './ActionMenu';
import { perform } from './actions';
import { TASK_GROUPS } from './menus';
import { StatusLabel } from '../training/StatusLabel';

const ROW_HEIGHT = 56;

export function TaskList(): ReactNode {
  const title = useLesson(({ manifest }) => manifest.title);
  const credit = useLesson(({ manifest }) => manifest.credit);
  return (
    <nav className="sidebar" aria-label="Lesson">
      <div className="sidebar-head">
        <AriaButton className="button button-quiet" onPress={() => perform('lessons')}>
          <img src="./icon.png" alt="" width={24} height={24} />
          All lessons
        </AriaButton>
        <input
          className="title-input lesson-title"
          aria-label="Lesson title"
          placeholder="Untitled lesson"
          value={title}
          onChange={(event) => editManifest('lesson title', { title: event.target.value }, 'lesson title')}
        />
      </div>
      <Tasks />
      {credit && <p className="sidebar-credit muted">{credit}</p>}
      <div className="row sidebar-foot">
        <Button icon={ClipboardList} onPress={() => perform('report')}>
          Class report
        </Button>
      </div>
      <div className="row sidebar-foot">
        <Button icon={Plus} onPress={() => perform('new-task')}>
          New task
        </Button>
        <IconButton
          variant="plain"
          icon={FileDown}
          label="Import Code.org levels"
          onPress={() => perform('import')}
        />
      </div>
    </nav>
  );
}

function Tasks(): ReactNode {
  // Each row follows its own task, so painting a grid does not lay out the list again.
  useLesson(useShallow(({ tasks }) => tasks.flatMap((task) => [task.name, titleOf(task)])));
  const { tasks } = useLesson.getState();
  const current = useOfCurrentTask((task) => task?.name);
  const list = useRef<HTMLDivElement>(null);
  const menuRow = useRef<Element>(null);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const indexOf = (name: unknown): number => tasks.findIndex((task) => task.name === name);
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (names) => [...names].map((name) => ({ 'text/plain': titleOf(tasks[indexOf(name)]) })),
    onReorder({ keys: [name], target }) {
      const gap = indexOf(target.key) + Number(target.dropPosition === 'after');
      moveTask(String(name), gap - Number(gap > indexOf(name)));
    },
  });

  const top = indexOf(current) * ROW_HEIGHT;
  useEffect(() => {
    // The list has its height only once it has laid out its rows.
    const timer = setTimeout(() => {
      const { scrollTop = 0, clientHeight = 0 } = list.current ?? {};
      const isInView = top + ROW_HEIGHT > scrollTop + 8 && top < scrollTop + clientHeight - 8;
      if (!isInView) list.current?.scrollTo({ top: top - (clientHeight - ROW_HEIGHT) / 2 });
    }, 50);
    return () => clearTimeout(timer);
  }, [top]);

  const openMenu = (event: MouseEvent): void => {
    menuRow.current = (event.target as Element).closest('[data-key]');
    if (!menuRow.current) return;
    event.preventDefault();
    goTo({ taskName: menuRow.current.getAttribute('data-key') ?? undefined });
    setMenuOpen(true);
  };
  return (
    <>
      <div
        className="task-list"
        onContextMenu={openMenu}
        onKeyDownCapture={({ key, repeat }) => key === 'Delete' && !repeat && perform('delete')}
      >
        <Virtualizer layout={ListLayout} layoutOptions={{ rowHeight: ROW_HEIGHT }}>
          <ListBox
            ref={list}
            aria-label="Tasks"
            items={tasks}
            selectionMode="single"
            selectionBehavior="replace"
            disallowEmptySelection
            selectedKeys={current ? [current] : []}
            onSelectionChange={([name]) => goTo({ taskName: String(name) })}
            dragAndDropHooks={dragAndDropHooks}
          >
            {(task) => (
              <ListBoxItem id={task.name} className="task-row" textValue={titleOf(task)}>
                <TaskRow name={task.name} />
              </ListBoxItem>
            )}
          </ListBox>
        </Virtualizer>
      </div>
      <Popover
        className="popover"
        triggerRef={menuRow}
        placement="right top"
        isOpen={isMenuOpen}
        onOpenChange={setMenuOpen}
        aria-label="Task"
      >
        <ActionMenu label="Task" groups={TASK_GROUPS} onClose={() => setMenuOpen(false)} />
      </Popover>
    </>
  );
}

const TaskRow = memo(function TaskRow({ name }: { name: string }): ReactNode {
  const task = useLesson(({ tasks }) => tasks.find((other) => other.name === name));
  const status = useTraining((training) => task && statusOf(task, training));
  if (!task || !status) return null;
  return (
    <>
      <Thumbnail file={task.file} />
      <div className="grow">
        <div className="clip task-name">{titleOf(task)}</div>
        <StatusLabel status={status} />
      </div>
    </>
  );
});
