import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { decodeBundle, decodeSavedBundle, encodeBundle } from '../../main/files/bundle';
import type { TaskFile } from '../../shared/task/task-file';
import { isStale, withWording } from '../../shared/bundle/task-hash';
import type { Bundle } from '../../shared/bundle/bundle';
import { unpractised } from '../support/bundles';
import { exampleFile } from '../support/tasks';

const file = exampleFile('hour-of-code/18');
let bundle: Bundle;
beforeAll(async () => void (bundle = await unpractised(file)));
const reread = (changes: object) => decodeBundle(gzipSync(JSON.stringify({ ...bundle, ...changes })));

describe('a bundle', () => {
  it('reads back as it was written, in under 10 KB', () => {
    expect(decodeBundle(encodeBundle(bundle))).toEqual(bundle);
    expect(encodeBundle(bundle).length).toBeLessThan(10_000);
  });

  it('is refused when cut short or changed', () => {
    const bytes = encodeBundle(bundle);
    expect(() => decodeBundle(bytes.subarray(0, 2000))).toThrow(/damaged/);
    expect(() => decodeBundle(bytes.map((byte, index) => (index === 2000 ? byte ^ 1 : byte)))).toThrow(
      /damaged/,
    );
  });

  it('is refused when its parts do not belong together', () => {
    expect(() => reread({ policy: { ...bundle.policy, layers: bundle.policy.layers.slice(1) } })).toThrow(
      /damaged: “policy”/,
    );
    expect(() => reread({ task: { ...file, maze: ['S.', '#G'] } })).toThrow(/damaged: Solution 1/);
    expect(() => reread({ task: { ...file, solutions: ['mov'] } })).toThrow(/damaged: .*“mov”/);
    expect(() => reread({ solutions: [''] })).toThrow(/damaged/);
    expect(() => reread({ otherSolutions: ['move'] })).toThrow(/does not solve/);
    expect(() =>
      reread({ grammar: { words: [], rules: [{ symbol: 'A', parts: ['A'], probability: 1 }] } }),
    ).toThrow(/itself/);
  });

  it('of a newer version says so', () =>
    expect(() => reread({ format: 'clew-bundle/3' })).toThrow(/newer version/));

  it('opens whatever its hashes say', () => {
    const report = { ...bundle.report, sourcesHash: 'other' };
    expect(reread({ taskHash: 'other', report }).policy).toEqual(bundle.policy);
  });

  it('of another engine gives what it was trained from, whatever its weights look like', () => {
    const demonstrations = [{ program: '', next: ['repeat until goal { }'], weight: 2, byLearners: true }];
    const inputs = { ...bundle.report.inputs, demonstrations };
    const other = { ...bundle, engine: 'other', policy: 7, report: { ...bundle.report, seed: 5, inputs } };
    expect(decodeSavedBundle(gzipSync(JSON.stringify(other)))).toEqual({
      task: file,
      request: { task: file, seed: 5, method: 'clew', ...inputs },
      lacksData: false,
    });
  });

  it('past the limit names the limit', () => {
    expect(() => decodeBundle(gzipSync(Buffer.alloc(51 * 2 ** 20)))).toThrow(/limit of 50 MB/);
  });
});

describe('a policy', () => {
  it.each<Partial<TaskFile>>([
    { maze: file.maze.with(3, '.G.....#') },
    { facing: 'north' },
    { rules: 'blockly-games' },
    { toolbox: [...file.toolbox, 'if'] },
    { limits: { move: 1 } },
    { idealBlocks: 6 },
    { start: 'locked repeat until goal { }' },
    { milestones: ['repeat until goal { }'] },
    { maze: ['not a maze'] },
  ])('is stale after %j', (changes) => expect(isStale(bundle, { ...file, ...changes })).toBe(true));

  it('is not stale after rewording or respelling, and takes the new words', () => {
    const solutions = file.solutions?.map((text) => text.toUpperCase());
    const reworded = {
      ...file,
      id: 'x',
      title: 'New',
      instructions: 'Go!',
      pinnedHints: [{ program: '', next: 'move' }],
      approvedHints: [{ program: 'move', next: '', puzzle: 'any' }],
      solutions,
      toolbox: file.toolbox.toReversed(),
    };
    expect(withWording(bundle, reworded).task).toEqual(reworded);
  });
});

it('is not stale for the order in which a task lists its goals', () => {
  const withGoals = (goals: Record<string, number>) => exampleFile('meadow/honey-round', { goals });
  const task = withGoals({ honey: 3, nectar: 3 });
  expect(isStale({ task }, withGoals({ nectar: 3, honey: 3 }))).toBe(false);
  expect(isStale({ task }, withGoals({ nectar: 3, honey: 2 }))).toBe(true);
});
