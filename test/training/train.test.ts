import { describe, expect, it } from 'vitest';
import { encodeBundle } from '../../main/files/bundle';
import { FROM_NOTHING, WITHOUT_STYLE } from '../../research/ablations';
import { startBackend } from '../../main/training/backend';
import { lastStates, measureSample, trainEmbedding } from '../../main/training/paper/embedding';
import { toVariable } from '../../main/training/matrices';
import { fitLayers } from '../../main/training/perceptron';
import mazeEmbedding from '../../main/evaluation/embedding.weights.json';
import { isDone } from '../../main/training/reinforce';
import { ZERO_SHOT } from '../../main/training/paper/settings';
import { tf } from '../../main/training/tensorflow';
import { randomStarts } from '../../main/training/starts';
import { trainPolicy } from '../../main/training/train';
import type { Bundle } from '../../shared/bundle/bundle';
import { createHinter } from '../../shared/hints/hinter';
import type { TrainingProgress } from '../../shared/bundle/training-types';
import { Embedding } from '../../shared/policy/network/embedding';
import { softmax } from '../../shared/policy/network/network';
import { createPolicyContext } from '../../shared/policy/context';
import { tokenizer } from '../../shared/policy/network/tokens';
import { loadMatrix } from '../../shared/policy/network/weights';
import { seededRandom } from '../../shared/random';
import { follow, trained } from '../support/bundles';
import { exampleFile, exampleTask } from '../support/tasks';

function unguardedSolveRate(bundle: Bundle, programs = 100) {
  const hinter = createHinter(bundle);
  const starts = Array.from({ length: programs }, randomStarts(hinter.task, seededRandom(99)));
  return starts.filter((program) => follow(hinter, program, 20, true).isSolved).length / programs;
}

describe('training', () => {
  it.each(['hour-of-code/04', 'hour-of-code/18'])(
    'solves 95% of random programs on %s with no guard',
    async (name) => {
      expect(unguardedSolveRate(await trained(name))).toBeGreaterThanOrEqual(0.95);
    },
  );

  it('learns from rewards alone', async () => {
    const { report } = await trainPolicy({ task: exampleFile('hour-of-code/05'), seed: 1 }, undefined, {
      ...WITHOUT_STYLE,
      ...FROM_NOTHING,
    });
    expect(report.curve.at(-1)!.reward).toBeGreaterThan(report.curve[0].reward + 1);
  });

  it('gives the same bundle for the same seed, another for another, and leaves no tensors', async () => {
    const bytes = async (seed: number) =>
      Buffer.from(encodeBundle(await trained('hour-of-code/03', {}, { seed })));
    const first = await bytes(1);
    const { numTensors } = tf.memory();
    expect((await bytes(2)).equals(first)).toBe(false);
    expect((await bytes(1)).equals(first)).toBe(true);
    expect(tf.memory().numTensors).toBe(numTensors);
  });

  it('reports progress that never goes back, with the curve that the bundle holds', async () => {
    const seen: TrainingProgress[] = [];
    const { report } = await trainPolicy({ task: exampleFile('hour-of-code/18'), seed: 1 }, (progress) =>
      seen.push(progress),
    );
    expect(seen.map(({ fraction }) => fraction)).toEqual(
      seen.map(({ fraction }) => fraction).sort((a, b) => a - b),
    );
    expect(seen.flatMap(({ point }) => point ?? [])).toEqual(report.curve);
    expect(report.rejectedShare).toBeGreaterThanOrEqual(0.5);
  });

  it('uses the solver when no solution is listed', async () => {
    expect((await trained('hour-of-code/10', { solutions: [] })).solutions).toEqual([
      'repeat until goal { move }',
    ]);
  });

  it('stops when the reward has saturated, and not before', () => {
    const curve = (reward: (window: number) => number) =>
      Array.from({ length: 12 }, (_, index) => ({
        episodes: 500 * (index + 1),
        reward: reward(index),
        solveRate: 0,
      }));
    expect(
      isDone(
        curve((window) => 5 * window),
        ZERO_SHOT,
      ),
    ).toBe(false);
    expect(
      isDone(
        curve((window) => Math.min(window, 8) * 5),
        ZERO_SHOT,
      ),
    ).toBe(true);
  });
});

describe('the runtime, which has no TensorFlow', () => {
  it.each(['clew', 'paper'] as const)('scores as the network that the %s method trained', async (method) => {
    const settings = { window: 16, mostEpisodes: 16 };
    const bundle = await trainPolicy({ task: exampleFile('hour-of-code/04'), seed: 1, method }, undefined, {
      embedding: mazeEmbedding,
      settings,
    });
    const hinter = createHinter(bundle);
    const { observer } = createPolicyContext(hinter.task, [], bundle.grammar, bundle.policy);
    expect(bundle.grammar === null && bundle.policy.style === null).toBe(method === 'paper');
    fitLayers(bundle.policy.layers, { learningRate: 0 }, (network) => {
      for (const program of Array.from({ length: 10 }, randomStarts(hinter.task, seededRandom(3)))) {
        const { choices, inputs, priors } = observer.observe(program);
        const outputs = network.predict(inputs);
        const expected = softmax(outputs.map((output, row) => output + priors[row]));
        expect(new Set(outputs).size).toBeGreaterThan(choices.length / 2);
        for (const { endText, probability } of hinter.candidates(program)) {
          expect(Math.log(probability)).toBeCloseTo(
            Math.log(expected[choices.findIndex((choice) => choice.endText === endText)]),
            3,
          );
        }
      }
    });
  });

  it('embeds as the trained LSTM does, which keeps edit distances', async () => {
    await startBackend();
    const random = seededRandom(1);
    const sample = measureSample(
      Array.from({ length: 60 }, randomStarts(exampleTask('hour-of-code/18'), random, 5)),
    );
    const stored = trainEmbedding(mazeEmbedding.tokens, () => sample, 60, random);
    const embedding = new Embedding(stored);
    const points = sample.programs.map((program) => embedding.embed(program));

    const lstm = { input: toVariable(stored.forward.input), recurrent: toVariable(stored.forward.recurrent) };
    const states = tf.tidy(() => lastStates(lstm, sample.programs.map(tokenizer(stored.tokens))).arraySync());
    states.forEach((state, row) =>
      state.forEach((value, unit) =>
        expect(points[row][unit] + loadMatrix(stored.centre)[unit]).toBeCloseTo(value, 4),
      ),
    );

    const errors = points.flatMap((a, row) =>
      points.map((b, column) =>
        Math.abs(Math.hypot(...a.map((value, at) => value - b[at])) - sample.distances[row * 60 + column]),
      ),
    );
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.5);
  });
});
