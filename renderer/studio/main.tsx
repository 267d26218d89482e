import './styles/base.css';
import { createRoot } from 'react-dom/client';
import { call, onEvent, onFlush } from './connection';
import { showLesson } from './intents/open-lesson';
import { perform } from './shell/actions';
import { App } from './shell/App';
import { driveNativeMenus } from './shell/menus';
import { handleShortcut } from './shell/shortcuts';
import { followDisk, saveOrThrow, useSaving } from './state/autosave';
import { endGesture } from './state/lesson';
import { showFailure, toast } from './state/messages';
import { applyTheme, useTheme } from './state/theme';
import { useView } from './state/view';
import { followTraining } from './training/follow-training';
import { keepTrainingWarm } from './training/keep-warm';

async function start(): Promise<void> {
  // Blockly measures its words once, so the font must be there first.
  const [started] = await Promise.all([call('start', {}), document.fonts.load('1em "Inter Variable"')]);
  const { host, lesson, firstLaunch, problem } = started;
  useView.setState({ host, screen: 'home' });
  if (lesson) showLesson(lesson);
  if (lesson && firstLaunch) useView.setState({ isWelcoming: true, tab: 'Preview' });
  if (problem) toast('bad', problem);
  if (host === 'desktop') driveNativeMenus();
}

onFlush(saveOrThrow);
onEvent('command', perform);
onEvent('training', followTraining);
onEvent('changedOnDisk', followDisk);
onEvent('storageProblem', ({ message }) => useSaving.setState({ storageProblem: message }));
onEvent('disconnected', ({ message }) => useView.setState({ disconnection: message }));
// Captured, to come before Blockly's own shortcuts.
addEventListener('keydown', handleShortcut, true);
addEventListener('focusout', endGesture);

useView.subscribe(({ taskName: name }, before) => {
  if (name && name !== before.taskName) call('rememberTask', { name }).catch(showFailure);
});
useTheme.subscribe(applyTheme);
applyTheme();
keepTrainingWarm();

createRoot(document.getElementById('root')!).render(<App />);
start().catch(showFailure);
