import { EventEmitter, once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBirpc } from 'birpc';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { browserHost } from '../../main/server/browser-host';
import type { Host } from '../../main/studio/host';
import { Studio } from '../../main/studio/studio';
import type {
  Bridge,
  CallName,
  Events,
  InputOf,
  MainEnd,
  OutputOf,
  RendererEnd,
} from '../../shared/contract';
import { printTaskFile, type TaskFile } from '../../shared/task/task-file';
import { bridgesOver } from './bridge';
import { scratchFolder } from './cli';
import { exampleFile } from './tasks';

/** Waits for what happens in the background. The limit only catches a hang. */
export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 120_000 });

export const TINY = exampleFile('hour-of-code/01');
export const taskPath = (folder: string, name: string) => join(folder, `${name}.clew.json`);
export const savedTask = (folder: string, name: string) =>
  JSON.parse(readFileSync(taskPath(folder, name), 'utf8'));
export const putTask = (folder: string, name: string, file: TaskFile) =>
  writeFileSync(taskPath(folder, name), printTaskFile(file));

export function lessonWith(tasks: Record<string, TaskFile>) {
  const folder = scratchFolder();
  for (const [name, file] of Object.entries(tasks)) putTask(folder, name, file);
  return folder;
}

/** Plays the renderer's part in the contract. */
function speakOver(bridge: Bridge, flush = async () => {}) {
  const events: { [Name in keyof Events]?: Events[Name][] } = {};
  const main = createBirpc<MainEnd, RendererEnd>(
    { event: (name, payload) => (events[name] ??= []).push(payload as never), progress: () => {}, flush },
    { post: bridge.send, on: bridge.listen, serialize: JSON.stringify, deserialize: JSON.parse, timeout: -1 },
  );
  let lastId = 0;
  async function call<Name extends CallName>(name: Name, input: InputOf<Name>) {
    const reply = await main.call(++lastId, name, input);
    if ('error' in reply) throw Object.assign(new Error(), reply.error);
    return reply.value as OutputOf<Name>;
  }
  const last = <Name extends keyof Events>(name: Name) => events[name]?.at(-1);
  return { call, events, last, cancelLastCall: () => main.cancel(lastId) };
}

/** The services in this process, started on `folder` as `clew studio` would. */
export async function openStudio(folder: string, changes: Partial<Host> = {}) {
  const studio = new Studio({ ...browserHost(folder, false), ...changes });
  onTestFinished(() => studio.close());
  const { main, renderer } = bridgesOver(new EventEmitter());
  studio.connect(main);
  const client = speakOver(renderer);
  const start = await client.call('start', {});
  const versions = new Map(start.lesson?.tasks.map(({ name, version }) => [name, version]));

  /** Saves over the version that was last read or saved, as the renderer does. */
  async function save(name: string, file: TaskFile, force = false) {
    const result = await client.call('saveTask', { name, file, force, version: versions.get(name) });
    if (result.status === 'saved') versions.set(name, result.version);
    return result;
  }
  return { ...client, studio, start, lesson: start.lesson!, save };
}

/** Connects to a running `clew studio`. */
export async function connectTo(address: string, flush?: () => Promise<void>) {
  const socket = new WebSocket(`${address.replace('http', 'ws')}socket`);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  const bridge: Bridge = {
    send: (message) => socket.send(message),
    listen: (listener) => socket.on('message', (data) => listener(String(data))),
  };
  return { ...speakOver(bridge, flush), socket };
}
