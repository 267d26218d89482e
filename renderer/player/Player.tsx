import { ArrowRight, Check } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { PageData } from '../../shared/formats/page-data';
import { say } from '../../shared/wording/catalogue';
import { Help } from './Help';
import { UNTOUCHED, type ProgressStore } from './progress';
import { Puzzle } from './Puzzle';
import { saveLog } from './save-log';

export function Player({ page, store }: { page: PageData; store: ProgressStore }): ReactNode {
  const [progress, setProgress] = useState(store.load);
  const [isSaved, setIsSaved] = useState(true);
  const [erasures, setErasures] = useState(0);
  const main = useRef<HTMLElement>(null);
  const currentDot = useRef<HTMLButtonElement>(null);
  const { current, tasks } = progress;
  const { bundle } = page.tasks[current];
  const messages = bundle.task.messages ?? {};
  const language = say(messages, 'player.language');

  useEffect(() => setIsSaved(store.save(progress)), [store, progress]);
  useEffect(() => {
    document.documentElement.lang = language;
    currentDot.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [language, current]);

  const open = (index: number): void => setProgress((before) => ({ ...before, current: index }));
  const unsolved = [...tasks.keys()].filter((index) => !tasks[index].solved);
  const next = unsolved.find((index) => index > current) ?? unsolved.at(0);
  const afterSolved =
    next === undefined ? (
      tasks.length > 1 && <p role="status">{say(messages, 'player.finished')}</p>
    ) : (
      <button
        className="play-button play-run"
        onClick={() => {
          flushSync(() => open(next));
          main.current?.querySelector('h2')?.focus();
        }}
      >
        {say(messages, 'player.next')}
        <ArrowRight />
      </button>
    );
  const erase = (): void => {
    setProgress({ current: 0, tasks: tasks.map(() => UNTOUCHED) });
    setErasures(erasures + 1);
  };
  const heading = bundle.task.title?.trim() || say(messages, 'player.puzzle', { number: current + 1 });

  return (
    <>
      <header className="player-header">
        <h1 dir="auto">{page.title}</h1>
        {tasks.length > 1 && (
          <nav aria-label={say(messages, 'player.puzzles')}>
            {tasks.map(({ solved }, index) => (
              <button
                key={index}
                ref={index === current ? currentDot : undefined}
                aria-label={say(messages, solved ? 'player.puzzleSolved' : 'player.puzzle', {
                  number: index + 1,
                })}
                aria-current={index === current && 'step'}
                title={page.tasks[index].bundle.task.title}
                data-solved={solved || undefined}
                onClick={() => open(index)}
              >
                {index + 1}
                {solved && <Check />}
              </button>
            ))}
          </nav>
        )}
        <Help
          messages={messages}
          onSaveLog={() => saveLog(page, progress)}
          onErase={store.canErase ? erase : undefined}
        />
        {!isSaved && <p role="alert">{say(messages, 'player.notSaved')}</p>}
      </header>
      <main
        ref={main}
        className="player-main"
        data-titled={(tasks.length === 1 && heading === page.title) || undefined}
      >
        <Puzzle
          key={`${current} ${erasures}`}
          bundle={bundle}
          heading={heading}
          savedStacks={tasks[current].stacks}
          onProgress={(change) =>
            setProgress((before) => ({
              ...before,
              tasks: before.tasks.with(current, change(before.tasks[current])),
            }))
          }
          afterSolved={afterSolved}
        />
      </main>
    </>
  );
}
