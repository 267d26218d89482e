import { createRoot } from 'react-dom/client';
import { PAGE_DATA_ID, type PageData } from '../../shared/formats/page-data';
import { browserStore } from './browser-store';
import { findLms, lmsStore } from './lms-store';
import { Player } from './Player';
import './player.css';

const page = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '') as PageData;
const lms = page.isScorm ? findLms() : undefined;
const store = lms ? lmsStore(lms, page.tasks) : browserStore(page.tasks);

createRoot(document.getElementById('player') as HTMLElement).render(<Player page={page} store={store} />);
