// Run as a process for each backend. Prints how a training's time in matrix products compares with the backend's best.
import { startBackend } from '../../main/training/backend';
import { tf } from '../../main/training/tensorflow';
import { trainPolicy } from '../../main/training/train';
import { exampleFile } from '../support/tasks';

await startBackend();
const kernel = tf.getKernel('BatchMatMul', tf.getBackend());
const multiply = kernel.kernelFunc;
let operations = 0;
let milliseconds = 0;
kernel.kernelFunc = (call) => {
  const started = performance.now();
  const result = multiply(call);
  milliseconds += performance.now() - started;
  operations += 2 * tf.util.sizeFromShape(call.inputs.a.shape) * call.inputs.b.shape.at(-1);
  return result;
};

const started = performance.now();
await trainPolicy({ task: exampleFile('hour-of-code/18'), seed: 1 });
const share = milliseconds / (performance.now() - started);
const rate = operations / milliseconds / 1e6;

operations = milliseconds = 0;
const square = tf.ones([512, 512]);
for (let round = 0; round < 20; round++) tf.matMul(square, square).dispose();
console.log(JSON.stringify({ share, rate, best: operations / milliseconds / 1e6 }));
