import { EventEmitter } from 'node:events';
import { bridgesOver } from './bridge';

export const wire = new EventEmitter();
export const bridges = bridgesOver(wire);

// The renderer looks for its end as it loads, so this module must be imported before any of the renderer's.
Object.assign(globalThis, { window: { clew: bridges.renderer } });
