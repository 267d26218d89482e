import { UserRoundPlus, UsersRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PageData } from '../../shared/interop/page-data';
import { say, type Messages } from '../../shared/wording/catalogue';
import { asksForLabel, mainTasksOf } from './page-tasks';
import { PlayerDialog } from './PlayerDialog';
import type { ProgressStore, Roster } from './progress/progress';

interface PupilsProps {
  readonly page: PageData;
  readonly messages: Messages;
  readonly roster: Roster;
  readonly sharing: NonNullable<ProgressStore['sharing']>;
}

/** Lets pupils who share a computer each keep their own work. */
export function Pupils({ page, messages, roster: { labels, playing }, sharing }: PupilsProps): ReactNode {
  const isShared = labels.length > 1;
  // Whoever opens the lesson may not be the one who had it last.
  const [isOpen, setOpen] = useState(() => isShared && !isReload());
  const mainTasks = mainTasksOf(page);
  const title = say(messages, 'player.pupils');
  const nameOf = (pupil: number): string =>
    (asksForLabel(page) && labels[pupil].trim()) || say(messages, 'player.pupil', { number: pupil + 1 });
  const progressOf = (pupil: number): string => {
    const work = sharing.workOf(pupil);
    const solved = mainTasks.filter((index) => work[index].solved).length;
    return say(messages, 'player.pupilProgress', { solved, total: mainTasks.length });
  };
  const choose = (pupil?: number): void => {
    sharing.switchTo(pupil);
    setOpen(false);
  };
  return (
    <>
      <button
        className="play-button play-small player-who"
        aria-label={isShared ? `${title} ${nameOf(playing)}` : title}
        title={title}
        onClick={() => setOpen(true)}
      >
        <UsersRound />
        {isShared && <bdi>{nameOf(playing)}</bdi>}
      </button>
      {isOpen && (
        <PlayerDialog title={title} messages={messages} onClose={() => setOpen(false)}>
          <p>{say(messages, 'player.pupilsText')}</p>
          <div className="player-pupils">
            {labels.map((_, pupil) => (
              <button
                key={pupil}
                className="play-button"
                aria-current={pupil === playing}
                onClick={() => choose(pupil)}
              >
                <bdi>{nameOf(pupil)}</bdi> <small>{progressOf(pupil)}</small>
              </button>
            ))}
          </div>
          <button className="play-button" onClick={() => choose()}>
            <UserRoundPlus />
            {say(messages, 'player.newPupil')}
          </button>
        </PlayerDialog>
      )}
    </>
  );
}

function isReload(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}
