import type { EventEmitter } from 'node:events';
import type { Bridge } from '../../shared/contract';

/** The two ends of a connection within one process. */
export function bridgesOver(wire: EventEmitter): { main: Bridge; renderer: Bridge } {
  const end = (from: string, to: string): Bridge => ({
    send: (message) => void wire.emit(to, message),
    listen: (listener) => void wire.on(from, listener),
  });
  return { main: end('main', 'renderer'), renderer: end('renderer', 'main') };
}
