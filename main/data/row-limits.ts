import { InputError } from '../../shared/errors';
import { LIMITS } from '../../shared/limits';
import type { DataFile } from './source';

/** Blank lines do not count as rows, but they too must end somewhere. */
const MOST_BREAKS = 8 * LIMITS.logRows;
/** A quote after anything else is in the middle of a plain cell, and only a letter. */
const BEFORE_OPENING_QUOTE = '\r\n\t,;"';

/** One quick pass over the bytes, so that a file past the limits is refused before any of it is parsed. */
export async function refuseOversized(file: DataFile, kind: 'lines' | 'table'): Promise<void> {
  const refuse = (reason: string): never => {
    throw new InputError(`${file.place}: ${reason}`);
  };
  const mostRows = LIMITS.logRows + (kind === 'table' ? 1 : 0);
  const scan = new RowScanner(kind === 'table');
  for await (const chunk of file.chunks()) {
    if (chunk.includes(0)) refuse('The file is not UTF-8 text. Save it as UTF-8 and try again.');
    scan.feed(chunk.toString('latin1'));
    if (scan.rowBytes > LIMITS.fileBytes) refuse(`Row ${scan.rows} is longer than the limit of 5 MB.`);
    if (scan.rows > mostRows || scan.breaks > MOST_BREAKS)
      refuse('The file has more than the limit of 2 million rows.');
  }
}

/** Jumps from one line break or quote to the next, so that long rows take no longer than short ones. */
class RowScanner {
  rows = 0;
  breaks = 0;
  rowBytes = 0;
  private isQuoted = false;
  private lastByte = '\n';

  constructor(private readonly hasQuotedCells: boolean) {}

  feed(text: string): void {
    const find = (mark: string, from: number): number => {
      const index = text.indexOf(mark, from);
      return index < 0 ? text.length : index;
    };
    let [feed, carriageReturn, quote] = [-1, -1, this.hasQuotedCells ? -1 : text.length];
    for (let from = 0; from < text.length;) {
      if (feed < from) feed = find('\n', from);
      if (carriageReturn < from) carriageReturn = find('\r', from);
      if (quote < from) quote = find('"', from);
      const at = this.isQuoted ? quote : Math.min(feed, carriageReturn, quote);
      const isQuote = at === quote && at < text.length;
      this.extendRow(at - from + Number(isQuote));
      if (isQuote) {
        this.isQuoted = !this.isQuoted && BEFORE_OPENING_QUOTE.includes(text[at - 1] ?? this.lastByte);
      } else if (at < text.length) {
        this.breaks++;
        this.rowBytes = 0;
      }
      from = at + 1;
    }
    this.lastByte = text.at(-1) ?? this.lastByte;
  }

  private extendRow(bytes: number): void {
    if (this.rowBytes === 0 && bytes > 0) this.rows++;
    this.rowBytes += bytes;
  }
}
