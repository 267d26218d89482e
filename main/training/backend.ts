import { createRequire } from 'node:module';
import util from 'node:util';
import { InputError } from '../../shared/errors';
import { tf } from './tensorflow';

export type Backend = 'tfjs-node' | 'wasm';

const require = createRequire(import.meta.url);
let started: Promise<Backend> | undefined;

/** Starts tfjs-node where it loads and wasm elsewhere, unless CLEW_BACKEND names one of them. */
export function startBackend(): Promise<Backend> {
  return (started ??= start(process.env.CLEW_BACKEND));
}

async function start(wanted: string | undefined): Promise<Backend> {
  if (wanted && wanted !== 'wasm' && wanted !== 'tfjs-node') {
    throw new InputError(`CLEW_BACKEND is “${wanted}”. It can be “wasm” or “tfjs-node”.`);
  }
  // Also silences TensorFlow's advice on the console, which teachers cannot act on.
  tf.enableProdMode();
  // A backend that fails to start makes `setBackend` give false, and throws nothing.
  if (wanted !== 'wasm' && loadNative() && (await tf.setBackend('tensorflow'))) return 'tfjs-node';
  if (wanted === 'tfjs-node')
    throw new InputError('CLEW_BACKEND asks for tfjs-node, which does not load here.');
  require('@tensorflow/tfjs-backend-wasm');
  if (!(await tf.setBackend('wasm'))) throw new Error('TensorFlow’s wasm backend did not start.');
  return 'wasm';
}

function loadNative(): boolean {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
  // tfjs-node still calls these, which Node 23 removed.
  Object.assign(util, {
    isArray: Array.isArray,
    isNullOrUndefined: (value: unknown) => (value ?? null) === null,
  });
  try {
    require('@tensorflow/tfjs-node');
    return true;
  } catch {
    return false;
  }
}
