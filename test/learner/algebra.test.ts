import { expect, it } from 'vitest';
import corpus from '../../grammars/algebra.json';
import { replicateAlgebra } from '../../shared/simstudent/algebra/replication';
import { TABLE_1 } from '../../shared/simstudent/algebra/table';
import { clew } from '../support/cli';
import { describeWithReference } from '../support/reference';
import { acceptedAlgebraInputs } from './measures';

it('says “divide -” without reflection, and asks with it', () => {
  const [easy, hard] = replicateAlgebra().attempts;
  expect([easy.withoutReflection.step, easy.withReflection.step]).toEqual(['divide 4', 'divide 4']);
  expect(hard.withoutReflection).toMatchObject({ step: 'divide -', rejected: [] });
  expect(hard.withReflection).toMatchObject({ step: undefined, rejected: ['divide -'] });
  expect(hard.withReflection.rules[0]).toContain('if B is a number');
});

it('gives the ten verdicts of Table 1 from a corpus that lacks its problems', () => {
  const { verdicts } = replicateAlgebra();
  expect(verdicts.map(({ probability }) => probability > 0)).toEqual(TABLE_1.flatMap(() => [false, true]));
  for (const { problem } of TABLE_1) expect(corpus).not.toHaveProperty([problem]);
});

it('rejects rare inputs too at a higher threshold', () => {
  const rejected = replicateAlgebra([], 0.02).verdicts.filter(
    (verdict) => verdict.acceptedInPaper && !verdict.accepted,
  );
  expect(rejected.map(({ step }) => step)).toEqual(['divide (-2)', 'multiply (-3)']);
});

it('prints it all from one command, and refuses what is not an equation', () => {
  const { stdout } = clew('algebra');
  expect(stdout).toContain('rejects “divide -” by itself, then asks for a demonstration');
  expect(stdout).toContain('10 of 10 verdicts');
  expect(clew('algebra', '--try', '3x')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not an equation'),
  });
  expect(clew('algebra', '--try', `${'1+'.repeat(500)}x = 1`).stderr).toContain('limit of 30');
  expect(clew('algebra', '--threshold', '2').status).toBe(2);
});

describeWithReference('real students’ algebra', () => {
  it('is accepted more often than by the public implementation', () => {
    const { accepted, total } = acceptedAlgebraInputs('OK');
    expect(accepted / total).toBeGreaterThan(0.91);
  });
});
