import { setImmediate as pause } from 'node:timers/promises';

/** The status of a process that Ctrl+C ended. */
const INTERRUPTED = 130;
/** In a log, where a line cannot be rewritten. */
const LOG_GAP_MS = 2000;

/** Shows how a search is going on standard error, and lets Ctrl+C end it between two pieces of work. */
export class SearchProgress {
  isCancelled = false;
  private shown = '';
  private lastLogged = Date.now();

  constructor() {
    process.once('SIGINT', () => {
      this.isCancelled = true;
      process.exitCode = INTERRUPTED;
    });
  }

  async show(text: string): Promise<void> {
    if (process.stderr.isTTY && text !== this.shown) process.stderr.write(`\r${text}\x1b[K`);
    if (!process.stderr.isTTY && Date.now() - this.lastLogged > LOG_GAP_MS) {
      console.error(text);
      this.lastLogged = Date.now();
    }
    this.shown = text;
    await pause();
  }

  clear(): void {
    if (process.stderr.isTTY && this.shown) process.stderr.write('\r\x1b[K');
    this.shown = '';
  }
}
