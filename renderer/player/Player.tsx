import { ArrowRight, Check } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import type { PageData } from '../../shared/interop/page-data';
import { messagesOfFile } from '../../shared/task/messages';
import { say } from '../../shared/wording/catalogue';
import { localeOf } from '../../shared/wording/language';
import { Help } from './Help';
import type { ProgressStore } from './progress';
import { Puzzle } from './Puzzle';
import { saveLog } from './save-log';

export function Player({ page, store }: { page: PageData; store: ProgressStore }): ReactNode {
  const progress = useStore(store.state);
  const main = useRef<HTMLElement>(null);
  const currentDot = useRef<HTMLButtonElement>(null);
  const { current, tasks, replacements, notice } = progress;
  const { bundle } = page.tasks[current];
  const messages = useMemo(() => messagesOfFile(bundle.task), [bundle]);

  useEffect(() => {
    Object.assign(document.documentElement, localeOf(messages));
    currentDot.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [messages, current]);

  const unsolved = [...tasks.keys()].filter((index) => !tasks[index].solved);
  const next = unsolved.find((index) => index > current) ?? unsolved.at(0);
  const afterSolved =
    next === undefined ? (
      tasks.length > 1 && <p role="status">{say(messages, 'player.finished')}</p>
    ) : (
      <button
        className="play-button play-run"
        onClick={() => {
          flushSync(() => store.open(next));
          main.current?.querySelector('h2')?.focus();
        }}
      >
        {say(messages, 'player.next')}
        <ArrowRight />
      </button>
    );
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
                onClick={() => store.open(index)}
              >
                {index + 1}
                {solved && <Check />}
              </button>
            ))}
          </nav>
        )}
        <Help messages={messages} onSaveLog={() => saveLog(page, progress)} onErase={store.erase} />
        {notice && <p role="alert">{say(messages, notice)}</p>}
      </header>
      <main
        ref={main}
        className="player-main"
        data-titled={(tasks.length === 1 && heading === page.title) || undefined}
      >
        <Puzzle
          key={`${current} ${replacements}`}
          bundle={bundle}
          heading={heading}
          saved={tasks[current]}
          onProgress={(change) => store.change(current, change)}
          afterSolved={afterSolved}
        />
      </main>
    </>
  );
}
