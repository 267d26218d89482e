import { EventEmitter } from 'node:events';

export const wire = new EventEmitter();
export const end = (from: string, to: string) => ({
  send: (message: string) => void wire.emit(to, message),
  listen: (listener) => void wire.on(from, listener),
});

// The renderer looks for its end as it loads, so this module must be imported before any of the renderer's.
Object.assign(globalThis, { window: { clew: end('renderer', 'main') } });
