/** In a log, where a line cannot be rewritten. */
const LOG_GAP_MS = 2000;

/** Shows how a search is going, on standard error. */
export class SearchProgress {
  private shown = '';
  private lastLogged = Date.now();

  show(text: string): void {
    if (process.stderr.isTTY && text !== this.shown) process.stderr.write(`\r${text}\x1b[K`);
    if (!process.stderr.isTTY && Date.now() - this.lastLogged > LOG_GAP_MS) {
      console.error(text);
      this.lastLogged = Date.now();
    }
    this.shown = text;
  }

  clear(): void {
    if (process.stderr.isTTY && this.shown) process.stderr.write('\r\x1b[K');
    this.shown = '';
  }
}
