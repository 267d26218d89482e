/** The part of SCORM 1.2's API that the player calls. */
export interface LmsApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSGetLastError(): string;
}

const NO_ERROR = '0';
/** An LMS need not have the optional elements, such as the mode. */
const NOT_IMPLEMENTED = '401';

/** An LMS whose failures, reported or thrown, are return values. */
export class Lms {
  private readonly api: LmsApi;

  constructor(api: LmsApi) {
    this.api = api;
  }

  initialize(): boolean {
    return this.call(() => this.api.LMSInitialize('')) === 'true';
  }

  /** Undefined if it failed, since an empty value means that nothing is stored. */
  get(name: string): string | undefined {
    const value = this.call(() => this.api.LMSGetValue(`cmi.${name}`));
    return [NO_ERROR, NOT_IMPLEMENTED].includes(this.lastError()) ? value : undefined;
  }

  set(name: string, value: string | number): boolean {
    const result = this.call(() => this.api.LMSSetValue(`cmi.${name}`, String(value)));
    return result === 'true' || this.lastError() === NOT_IMPLEMENTED;
  }

  commit(): boolean {
    return this.call(() => this.api.LMSCommit('')) === 'true';
  }

  finish(): void {
    this.call(() => this.api.LMSFinish(''));
  }

  private lastError(): string {
    return this.call(() => this.api.LMSGetLastError()) || NO_ERROR;
  }

  private call(action: () => unknown): string | undefined {
    try {
      return String(action() ?? '');
    } catch {
      return undefined;
    }
  }
}

/** Looks in the frames around this page, and then around the window that opened it. */
export function findLms(): LmsApi | undefined {
  return (
    searchUpwards(window) ??
    searchUpwards(window.opener as Window | null) ??
    searchUpwards(window.top?.opener as Window | null)
  );
}

function searchUpwards(frame: (Window & { API?: LmsApi }) | null): LmsApi | undefined {
  if (!frame) return undefined;
  try {
    if (frame.API) return frame.API;
  } catch {
    // A frame of another origin cannot be read, but one above it may be.
  }
  return frame.parent === frame ? undefined : searchUpwards(frame.parent);
}
