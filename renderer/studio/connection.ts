import { createBirpc } from 'birpc';
import type {
  Bridge,
  CallName,
  Delivery,
  Events,
  InputOf,
  MainEnd,
  OutputOf,
  RendererEnd,
} from '../../shared/contract';
import { InputError } from '../../shared/errors';

declare global {
  interface Window {
    readonly clew?: Bridge;
  }
}

export interface CallOptions {
  /** Stops the job, and the call rejects with an `AbortError`. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

const events = new EventTarget();
const progressListeners = new Map<number, CallOptions['onProgress']>();
let flushEdits = (): Promise<unknown> => Promise.resolve();
let lastId = 0;
let ended: Error | undefined;

function emit(name: keyof Events, detail: unknown): void {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}

function openSocket(): Bridge {
  const socket = new WebSocket(new URL('socket', location.href.replace(/^http/, 'ws')));
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  socket.addEventListener('close', ({ reason }) => {
    const message = reason || 'Clew has stopped. Run “clew studio” again and open the address it prints.';
    // The dialog says why, so the calls that this ends need no message of their own.
    ended = new DOMException(message, 'AbortError');
    main.$close(ended);
    emit('disconnected', { message });
  });
  // A tab cannot be kept waiting, but what is sent now still arrives.
  addEventListener('beforeunload', () => void flushEdits());
  document.addEventListener('visibilitychange', () => void flushEdits());
  return {
    send: (message) => void opened.then(() => socket.send(message)),
    listen: (listener) => socket.addEventListener('message', ({ data }) => listener(data)),
  };
}

const bridge = window.clew ?? openSocket();
const main = createBirpc<MainEnd, RendererEnd>(
  {
    event: emit,
    progress: (id, fraction) => progressListeners.get(id)?.(fraction),
    flush: async () => void (await flushEdits()),
  },
  {
    post: (message) => bridge.send(message),
    on: (listener) => bridge.listen(listener),
    serialize: JSON.stringify,
    deserialize: JSON.parse,
    eventNames: ['cancel'],
    timeout: -1,
  },
);

function download(fileName: string, base64: string): void {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Makes one of the calls in shared/contract.ts. */
export async function call<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  { signal, onProgress }: CallOptions = {},
): Promise<OutputOf<Name>> {
  signal?.throwIfAborted();
  if (ended) throw ended;
  const id = ++lastId;
  const cancel = (): void => void (ended ?? main.cancel(id));
  signal?.addEventListener('abort', cancel);
  progressListeners.set(id, onProgress);
  const reply = await main.call(id, name, input).finally(() => {
    signal?.removeEventListener('abort', cancel);
    progressListeners.delete(id);
  });
  signal?.throwIfAborted();
  if ('error' in reply) {
    throw new (reply.error.name === 'InputError' ? InputError : Error)(reply.error.message);
  }
  const delivery = reply.value as Delivery | undefined;
  if (delivery?.status === 'download') download(delivery.fileName, delivery.base64);
  return reply.value as OutputOf<Name>;
}

/** Returns a function that stops listening. */
export function onEvent<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): () => void {
  const handle = (event: Event): void => listener((event as CustomEvent<Events[Name]>).detail);
  events.addEventListener(name, handle);
  return () => events.removeEventListener(name, handle);
}

/** `flush` saves every pending edit. The window stays open until it resolves. */
export function onFlush(flush: () => Promise<unknown>): void {
  flushEdits = flush;
}
