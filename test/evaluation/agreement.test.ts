import { describe, expect, it } from 'vitest';
import { headAndTail, mark, summarise } from '../../main/evaluation/agreement';
import {
  frequentNextPolicy,
  randomPolicy,
  regressionPolicy,
  shortestDistancePolicy,
} from '../../main/evaluation/policies';
import { startBackend } from '../../main/training/backend';
import mazeEmbedding from '../../main/evaluation/embedding.weights.json';
import { seededRandom } from '../../shared/random';
import { exampleTask } from '../support/tasks';

const task = exampleTask('hour-of-code/04');
const hint = { program: 'move', next: ['move; turn left'] };

describe('agreement', () => {
  it('adds up the chances of every accepted hint, and splits a tie for first choice', () => {
    const chances = new Map([
      ['a', 0.4],
      ['b', 0.4],
      ['c', 0.2],
    ]);
    const { accuracy, firstChoice } = mark(
      { name: '', chances: () => chances },
      { program: '', next: ['a', 'c'] },
    );
    expect(accuracy).toBeCloseTo(0.6);
    expect(firstChoice).toBe(0.5);
  });

  it('has the Wilson interval', () => {
    const marks = Array.from({ length: 100 }, (_, index) => ({
      accuracy: 0,
      firstChoice: Number(index < 80),
    }));
    expect(summarise(marks).interval.map((end) => end.toFixed(3))).toEqual(['0.711', '0.867']);
  });

  it('takes the 40 commonest programs as the head and the 40 rarest as the tail', () => {
    const counts = Array.from({ length: 100 }, (_, index) => index);
    const { head, tail } = headAndTail(
      counts.map((count) => ({ accuracy: count, firstChoice: 0 })),
      counts,
    );
    expect([head.accuracy, tail.accuracy]).toEqual([79.5, 19.5]);
  });
});

describe('the baselines', () => {
  it('RANDOM-HP picks evenly among the 6 programs that are one edit from “move”', () => {
    expect(mark(randomPolicy(task), hint).accuracy).toBeCloseTo(1 / 6);
  });

  it('FREQNEXT-HP is a softmax over the counts', () => {
    expect(mark(frequentNextPolicy(task, [{ ...hint, weight: 2 }]), hint).accuracy).toBeCloseTo(
      Math.E ** 2 / (Math.E ** 2 + 5),
    );
  });

  it('REGRESSION-HP learns where learners go', async () => {
    await startBackend();
    const hints = [hint, { program: 'move; move; move', next: ['move; move'] }];
    const policy = regressionPolicy(task, mazeEmbedding, Array(100).fill(hints).flat(), seededRandom(1));
    expect(hints.map((each) => mark(policy, each).firstChoice)).toEqual([1, 1]);
  });

  it('the shortest edit distance finishes a program that is one edit short', () => {
    const last = {
      program: 'move; turn left; turn right; move; move',
      next: ['move; turn left; move; turn right; move'],
    };
    expect(mark(shortestDistancePolicy(task), last).accuracy).toBe(1);
  });
});
