import { ArrowRight, Check, Repeat } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import type { PageData } from '../../shared/interop/page-data';
import { printProgram } from '../../shared/language/print';
import { say } from '../../shared/wording/catalogue';
import { localeOf } from '../../shared/wording/language';
import { isGivingUp, logging } from './progress/changes';
import { Help } from './Help';
import { asksForLabel, findPractice, mainTasksOf } from './page-tasks';
import { readSaved, resultOf, type ProgressStore, type StoredTask } from './progress/progress';
import { Pupils } from './Pupils';
import { Puzzle } from './Puzzle';
import { logOf, saveLog } from './progress/save-log';

interface PlayerProps {
  readonly page: PageData;
  /** One for each of the page's tasks. */
  readonly lesson: readonly StoredTask[];
  readonly store: ProgressStore;
}

export function Player({ page, lesson, store }: PlayerProps): ReactNode {
  const { current, tasks, replacements, notice, roster } = useStore(store.state);
  const main = useRef<HTMLElement>(null);
  const currentButton = useRef<HTMLButtonElement>(null);
  const mainTasks = mainTasksOf(page);
  const { bundle, twinOf } = page.tasks[current];
  const isTwin = twinOf !== undefined;
  const mainIndex = twinOf ?? current;
  const { task } = lesson[current];
  const { messages } = task;

  useEffect(() => {
    Object.assign(document.documentElement, localeOf(messages));
    currentButton.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [messages, mainIndex]);

  const open = (index: number): void => {
    if (index !== current && isGivingUp(tasks[current])) {
      const program = printProgram(
        readSaved(task, tasks[current].stacks.at(0) ?? bundle.task.start ?? '') ?? [],
      );
      store.change(current, logging({ kind: 'leave', program }));
    }
    store.open(index);
  };
  const goOn = (index: number): void => {
    flushSync(() => open(index));
    main.current?.querySelector('h2')?.focus();
  };

  const unsolved = mainTasks.filter((index) => !tasks[index].solved);
  const next = unsolved.find((index) => index > mainIndex) ?? unsolved.at(0);
  const practice = findPractice(page, tasks, mainIndex);
  const afterSolved = (
    <>
      {isTwin && resultOf(tasks[current]) === 'unaided' && (
        <p role="status">{say(messages, 'player.practiceUnaided')}</p>
      )}
      {next === undefined && mainTasks.length > 1 && <p role="status">{say(messages, 'player.finished')}</p>}
      {(practice ?? next) !== undefined && (
        <div className="player-onward">
          {practice !== undefined && (
            <button className="play-button play-run" onClick={() => goOn(practice)}>
              <Repeat />
              {say(messages, 'player.practise')}
            </button>
          )}
          {next !== undefined && (
            <button
              className={practice === undefined ? 'play-button play-run' : 'play-button'}
              onClick={() => goOn(next)}
            >
              {say(messages, 'player.next')}
              <ArrowRight />
            </button>
          )}
        </div>
      )}
    </>
  );
  const backButton = (
    <button className="play-button play-small" onClick={() => goOn(mainIndex)}>
      {say(messages, 'player.practiceBack')}
    </button>
  );
  const title =
    page.tasks[mainIndex].bundle.task.title?.trim() ||
    say(messages, 'player.puzzle', { number: mainIndex + 1 });
  const heading = isTwin ? say(messages, 'player.practiceTitle', { title }) : title;

  return (
    <>
      <header className="player-header">
        <h1 dir="auto">{page.title}</h1>
        {mainTasks.length > 1 && (
          <nav aria-label={say(messages, 'player.puzzles')}>
            {mainTasks.map((index) => (
              <button
                key={index}
                ref={index === mainIndex ? currentButton : undefined}
                aria-label={say(messages, tasks[index].solved ? 'player.puzzleSolved' : 'player.puzzle', {
                  number: index + 1,
                })}
                aria-current={index === mainIndex && 'step'}
                title={page.tasks[index].bundle.task.title}
                data-solved={tasks[index].solved || undefined}
                onClick={() => open(index)}
              >
                {index + 1}
                {tasks[index].solved && <Check />}
              </button>
            ))}
          </nav>
        )}
        <div className="player-tools">
          {store.sharing && <Pupils {...{ page, messages, roster }} sharing={store.sharing} />}
          <Help
            messages={messages}
            label={asksForLabel(page) ? roster.labels[roster.playing] : undefined}
            onLabel={store.setLabel}
            onSaveLog={() => saveLog(page.title, logOf(page, store))}
            onErase={store.erase}
          />
        </div>
        {notice && <p role="alert">{say(messages, notice)}</p>}
      </header>
      <main
        ref={main}
        className="player-main"
        data-titled={(mainTasks.length === 1 && heading === page.title) || undefined}
      >
        <Puzzle
          key={`${current} ${replacements}`}
          {...{ task, bundle, heading }}
          note={isTwin ? say(messages, 'player.practiceNote') : undefined}
          action={isTwin && backButton}
          saved={tasks[current]}
          onProgress={(change) => store.change(current, change)}
          afterSolved={afterSolved}
        />
      </main>
    </>
  );
}
