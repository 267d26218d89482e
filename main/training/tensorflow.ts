import { createRequire } from 'node:module';
import type * as TensorFlow from '@tensorflow/tfjs-core';

// These packages are CommonJS. To import them, Node would first scan them for exports, which takes longer than loading them.
const require = createRequire(import.meta.url);

export const tf: typeof TensorFlow = require('@tensorflow/tfjs-core');

// The core's build for Node has no gradients. This is the smallest package that registers them.
require('@tensorflow/tfjs-layers');
