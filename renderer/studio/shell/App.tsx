import type { ReactNode } from 'react';
import { HomeScreen } from '../lessons/HomeScreen';
import { ReportScreen } from '../report/ReportScreen';
import { useLesson } from '../state/lesson';
import { useView } from '../state/view';
import { MainMenu } from './ActionMenu';
import { Boundary } from './Boundary';
import { ConflictDialog } from './ConflictDialog';
import { DisconnectedDialog } from './DisconnectedDialog';
import { FileDrop } from './FileDrop';
import { LessonScreen } from './LessonScreen';
import { Messages } from './Messages';
import './shell.css';

export function App(): ReactNode {
  const screen = useView((view) => view.screen);
  const dialog = useView((view) => view.dialog);
  const title = useLesson(({ manifest }) => manifest.title.trim());
  return (
    <Boundary>
      <title>{['lesson', 'report'].includes(screen) && title ? `${title} – Clew` : 'Clew'}</title>
      {screen === 'home' && <HomeScreen menu={<MainMenu />} />}
      {screen === 'lesson' && <LessonScreen />}
      {screen === 'report' && <ReportScreen menu={<MainMenu />} />}
      {dialog}
      <ConflictDialog />
      <DisconnectedDialog />
      <FileDrop />
      <Messages />
    </Boundary>
  );
}
