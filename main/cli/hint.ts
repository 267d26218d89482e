import { once } from 'node:events';
import { z } from 'zod';
import { InputError } from '../../shared/errors';
import { parseJson, validate } from '../../shared/json';
import type { Answer, HintAnswer } from '../../shared/hints/answer';
import { createHinter } from '../../shared/hints/hinter';
import { LIMITS } from '../../shared/limits';
import { answerInput, orErrorAnswer, readPastPrograms } from '../../shared/platform/answer-input';
import { say } from '../../shared/wording/catalogue';
import { readText } from '../files/read';
import { openBundle } from './open-bundle';
import type { HintCommandOptions } from './commands/hint';

const programSchema = z.union(
  [z.string(), z.looseObject({})],
  'Give program text, Blockly XML or Blockly JSON',
);
const lineSchema = z.object({
  program: programSchema,
  history: z.array(z.object({ program: programSchema, hint: z.string().optional() })).default([]),
});

export async function hintOne(
  bundlePath: string,
  path: string,
  { json, policyOnly }: HintCommandOptions,
): Promise<void> {
  const text = readText(path);
  const hinter = createHinter(await openBundle(bundlePath));
  const answer = answerInput(hinter, text, { policyOnly });
  if (json) console.log(JSON.stringify(answer));
  if (answer.status === 'error') throw new InputError(`${path}: ${answer.message}`);
  if (json) return;
  if (answer.status === 'solved')
    console.log([say(hinter.task.messages, 'run.solved'), answer.message ?? []].flat().join(' '));
  else console.log(describeHint(answer));
}

function describeHint({ stages, next, step }: HintAnswer): string {
  return [
    ...stages.map(({ text }) => text),
    `Reason: ${step.reason}`,
    `Next: ${next || '(no blocks)'}`,
    `Whole step: ${step.to || '(no blocks)'}`,
  ].join('\n');
}

export async function hintBatch(
  bundlePath: string,
  path: string,
  { policyOnly }: HintCommandOptions,
): Promise<void> {
  const text = readText(path, LIMITS.bundleBytes);
  const hinter = createHinter(await openBundle(bundlePath));
  const answerLine = (line: string): Answer => {
    const { program, history } = validate(lineSchema, parseJson(line));
    return answerInput(hinter, program, { policyOnly, history: readPastPrograms(hinter.task, history) });
  };
  for (const line of text.split(/\r\n?|\n/)) {
    if (line.trim() === '') continue;
    if (!process.stdout.write(`${JSON.stringify(orErrorAnswer(() => answerLine(line)))}\n`))
      await once(process.stdout, 'drain');
  }
}
