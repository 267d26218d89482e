import { createBirpc } from 'birpc';
import type { z } from 'zod';
import {
  CALLS,
  type Bridge,
  type CallName,
  type Events,
  type InputOf,
  type MainEnd,
  type OutputOf,
  type RendererEnd,
  type Reply,
} from '../../shared/contract';
import { InputError } from '../../shared/errors';
import { validate } from '../../shared/json';
import { withoutFolders } from '../lessons/names';

/** A renderer that hangs must not keep the window open for ever. */
const FLUSH_MS = 5000;
/** Drawing a progress bar more often would slow the job itself. */
const PROGRESS_MS = 100;

export interface CallContext {
  readonly signal: AbortSignal;
  onProgress(fraction: number): void;
}

type Service<Input, Output> = (input: Input, context: CallContext) => Output | Promise<Output>;
export type Services = { [Name in CallName]: Service<InputOf<Name>, OutputOf<Name>> };

export interface Renderer {
  tell<Name extends keyof Events>(name: Name, payload: Events[Name]): void;
  /** Whether the renderer confirmed in time that every edit was sent. */
  flush(): Promise<boolean>;
  /** It has gone: its jobs are cancelled, and it has nothing more to send. */
  close(): void;
}

/** Every message from a renderer passes through here, and is checked against the contract. */
export function openGateway(services: Services, bridge: Bridge): Renderer {
  const running = new Map<number, AbortController>();

  async function call(id: number, name: string, input: unknown): Promise<Reply> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      if (!Object.hasOwn(CALLS, name)) throw new InputError(`There is no call named “${name}”.`);
      const schema: z.ZodType = CALLS[name as CallName].input;
      const service = services[name as CallName] as Service<unknown, unknown>;
      let lastTold = -Infinity;
      const onProgress = (fraction: number): void => {
        if (performance.now() - lastTold < PROGRESS_MS) return;
        lastTold = performance.now();
        void renderer.progress(id, fraction);
      };
      return { value: await service(validate(schema, input), { signal: controller.signal, onProgress }) };
    } catch (error) {
      if (!(error instanceof InputError || controller.signal.aborted)) console.error(error);
      return { error: { name: (error as Error).name, message: withoutFolders((error as Error).message) } };
    } finally {
      running.delete(id);
    }
  }

  const main: MainEnd = { call, cancel: (id) => running.get(id)?.abort() };
  const renderer = createBirpc<RendererEnd, MainEnd>(main, {
    post: bridge.send,
    // A malformed message is dropped.
    on: (handle) => bridge.listen((message) => Promise.resolve(handle(message)).catch(console.error)),
    serialize: JSON.stringify,
    deserialize: JSON.parse,
    resolver: (name, found) => (Object.hasOwn(main, name) ? found : undefined),
    eventNames: ['event', 'progress'],
    timeout: FLUSH_MS,
  });

  let markGone = (): void => {};
  const gone = new Promise<void>((resolve) => (markGone = resolve));
  return {
    tell: (name, payload) => void renderer.event(name, payload),
    flush: () =>
      Promise.race([renderer.flush(), gone]).then(
        () => true,
        () => false,
      ),
    close() {
      markGone();
      running.forEach((controller) => controller.abort());
    },
  };
}
