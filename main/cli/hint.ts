import { once } from 'node:events';
import { z } from 'zod';
import { InputError } from '../../shared/errors';
import { parseJson, validate } from '../../shared/json';
import type { Answer } from '../../shared/hints/answer';
import { createHinter } from '../../shared/hints/hinter';
import { LIMITS } from '../../shared/limits';
import { answerInput, orErrorAnswer } from '../../shared/platform/answer-input';
import { say } from '../../shared/wording/catalogue';
import { readText } from '../files/read';
import { openBundle } from './open-bundle';
import type { HintCommandOptions } from './commands/hint';

const lineSchema = z.object({
  program: z.union([z.string(), z.looseObject({})], 'Give program text, Blockly XML or Blockly JSON'),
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
  else
    console.log(
      [...answer.stages.map(({ text }) => text), `Next: ${answer.next || '(no blocks)'}`].join('\n'),
    );
}

export async function hintBatch(
  bundlePath: string,
  path: string,
  { policyOnly }: HintCommandOptions,
): Promise<void> {
  const text = readText(path, LIMITS.bundleBytes);
  const hinter = createHinter(await openBundle(bundlePath));
  const answerLine = (line: string): Answer =>
    answerInput(hinter, validate(lineSchema, parseJson(line)).program, { policyOnly });
  for (const line of text.split(/\r\n?|\n/)) {
    if (line.trim() === '') continue;
    if (!process.stdout.write(`${JSON.stringify(orErrorAnswer(() => answerLine(line)))}\n`))
      await once(process.stdout, 'drain');
  }
}
