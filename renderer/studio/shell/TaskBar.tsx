import { Ellipsis, PanelLeft, Redo2, Share, Sparkles, Undo2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { MenuTrigger, Popover } from 'react-aria-components';
import { useSaving } from '../state/autosave';
import { editTask, titleOf, useLesson, useOfCurrentTask, type OpenTask } from '../state/lesson';
import { statusOf, useTraining } from '../state/training';
import { useView } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { ActionMenu, MainMenu } from './ActionMenu';
import { labelOf, perform } from './actions';
import { GENERATING, TASK_GROUPS } from './menus';
import { WithTask } from './WithTask';

export function TaskBar(): ReactNode {
  const heading = useOfCurrentTask((task) => (task ? titleOf(task) : 'Empty lesson'));
  const isReadable = useOfCurrentTask((task) => task?.file !== undefined);
  const showsTaskList = useView((view) => view.showsTaskList);
  const toUndo = useLesson(({ past }) => past.at(-1)?.label);
  const toRedo = useLesson(({ future }) => future.at(-1)?.label);
  return (
    <div className="row task-bar">
      <IconButton
        icon={PanelLeft}
        label={showsTaskList ? 'Hide the task list' : 'Show the task list'}
        onPress={() => perform('task-list')}
      />
      <h1 className="unseen">{heading}</h1>
      {isReadable && (
        <>
          <WithTask>{(task) => <TitleInput task={task} />}</WithTask>
          <MenuTrigger>
            <IconButton icon={Ellipsis} label="More for this task" />
            <Popover className="popover">
              <ActionMenu label="Task" groups={TASK_GROUPS} />
            </Popover>
          </MenuTrigger>
        </>
      )}
      <span className="grow" />
      <SaveState />
      <IconButton icon={Undo2} label={labelOf('undo')} isDisabled={!toUndo} onPress={() => perform('undo')} />
      <IconButton icon={Redo2} label={labelOf('redo')} isDisabled={!toRedo} onPress={() => perform('redo')} />
      <MenuTrigger>
        <Button icon={WandSparkles}>Generate</Button>
        <Popover className="popover">
          <ActionMenu label="Generate" groups={[GENERATING]} />
        </Popover>
      </MenuTrigger>
      {isReadable && <NextSteps />}
      <MainMenu />
    </div>
  );
}

function TitleInput({ task: { name, file } }: { task: OpenTask }): ReactNode {
  return (
    <input
      className="title-input task-title"
      aria-label="Task title"
      placeholder={name}
      value={file.title ?? ''}
      onChange={(event) => editTask('rename', { title: event.target.value }, 'title')}
    />
  );
}

/** The one that is due stands out. */
function NextSteps(): ReactNode {
  const training = useTraining();
  const status = useOfCurrentTask((task) => task && statusOf(task, training));
  const isReady = status === 'ready';
  return (
    <>
      <Button
        variant={isReady ? 'plain' : 'primary'}
        icon={Sparkles}
        isPending={status === 'training'}
        onPress={() => perform('train')}
      >
        Train
      </Button>
      <Button variant={isReady ? 'primary' : 'plain'} icon={Share} onPress={() => perform('export')}>
        Export
      </Button>
    </>
  );
}

function SaveState(): ReactNode {
  const { isPending, refusal, storageProblem, conflicts } = useSaving();
  const isStuck = Boolean(refusal ?? storageProblem) || conflicts.length > 0;
  return (
    <span className={`small save-state tone-${isStuck ? 'bad' : 'neutral'}`}>
      {isStuck ? 'Not saved' : isPending ? 'Saving…' : 'Saved'}
    </span>
  );
}
