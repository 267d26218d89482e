import './no-eval';
import { createRoot } from 'react-dom/client';
import { PAGE_DATA_ID, type PageData } from '../../shared/interop/page-data';
import { toTask } from '../../shared/task/read-task';
import { parseProgram } from '../../shared/language/parse';
import { takeWords } from '../../shared/wording/carried';
import { browserStore } from './browser-store';
import { findLms } from './lms';
import { lmsStore } from './lms-store';
import { Player } from './Player';
import './player.css';

const page = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '') as PageData;
takeWords(page.words);
const lms = page.isScorm ? findLms() : undefined;
const tasks = page.tasks.map(({ bundle, ...keys }) => ({
  ...keys,
  scoring: bundle.task.scoring,
  task: { ...toTask(bundle.task), solutions: bundle.solutions.map(parseProgram) },
}));
const store = lms ? lmsStore(lms, tasks) : browserStore(tasks, page.isScorm ? 'player.noLms' : undefined);

createRoot(document.getElementById('player') as HTMLElement).render(<Player page={page} store={store} />);
