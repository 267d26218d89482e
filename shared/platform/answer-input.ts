import { InputError, catchRefusal } from '../errors';
import { readProgram, type ReadProgram } from '../interop/read-program';
import type { Answer } from '../hints/answer';
import type { HintOptions, Hinter } from '../hints/hinter';
import type { HistoryEntry } from '../hints/history';
import { readHistory } from '../hints/past-attempts';
import type { Task } from '../task/task';
import { joinSentences, saySentence } from '../wording/catalogue';
import type { PastProgram, ProgramInput } from './api';

/** The answer for a program in any form. One that cannot be read gets an `error`. */
export function answerInput(hinter: Hinter, input: string | object, options?: HintOptions): Answer {
  const { rules, world } = hinter.task;
  return orErrorAnswer(() => answerRead(hinter, readProgram(input, rules, world), options));
}

/** Blocks that do not run change nothing but the words: the message and the first stage mention them. */
export function answerRead(hinter: Hinter, { program, notes }: ReadProgram, options?: HintOptions): Answer {
  const answer = hinter.hint(program, options);
  if (notes.length === 0 || answer.status === 'error') return answer;
  const { messages } = hinter.task;
  const aside = joinSentences(
    messages,
    notes.map(({ kind }) => saySentence(messages, `note.${kind}`)),
  );
  const withAside = (text = ''): string => joinSentences(messages, [text, aside]);
  if (answer.status === 'solved') return { ...answer, message: withAside(answer.message) };
  const [first, ...rest] = answer.stages;
  return {
    ...answer,
    message: withAside(answer.message),
    stages: [{ ...first, text: withAside(first.text) }, ...rest],
  };
}

export function readPastPrograms(task: Task, history: readonly PastProgram[]): HistoryEntry[] {
  // Callers in plain JavaScript are not held to the types.
  if (!Array.isArray(history) || !history.every((entry) => entry?.program !== undefined))
    throw new InputError('The history must be a list of { program, hint }.');
  return readHistory<ProgramInput>(
    task,
    history,
    (input) => readProgram(input, task.rules, task.world).program,
  );
}

export function orErrorAnswer<T>(answer: () => T): T | { status: 'error'; message: string } {
  return catchRefusal(answer, (message) => ({ status: 'error' as const, message }));
}
