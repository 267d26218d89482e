import { createRoot } from 'react-dom/client';
import { PAGE_DATA_ID, type PageData, type PageTask } from '../../shared/interop/page-data';
import { parseProgram } from '../../shared/language/parse';
import { toTask } from '../../shared/task/read-task';
import type { Task } from '../../shared/task/task';
import { takeWords } from '../../shared/wording/carried';
import { browserStore } from './progress/browser-store';
import { findLms } from './progress/lms';
import { lmsStore } from './progress/lms-store';
import { Player } from './Player';
import './player.css';
import type { StoredTask } from './progress/progress';

function toStoredTask({ bundle, ...keys }: PageTask): StoredTask {
  let task: Task | undefined;
  return {
    ...keys,
    file: bundle.task,
    get task() {
      return (task ??= { ...toTask(bundle.task), solutions: bundle.solutions.map(parseProgram) });
    },
  };
}

const page = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '') as PageData;
takeWords(page.words);
const lms = page.isScorm ? findLms() : undefined;
const lesson = page.tasks.map(toStoredTask);
const store = lms ? lmsStore(lms, lesson) : browserStore(lesson, page.isScorm ? 'player.noLms' : undefined);

createRoot(document.getElementById('player') as HTMLElement).render(<Player {...{ page, lesson, store }} />);
