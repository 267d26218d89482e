import { NO_PRACTICE } from '../../main/training/settings';
import { trainPolicy } from '../../main/training/train';
import type { TaskFile } from '../../shared/task/task-file';
import type { Hinter } from '../../shared/hints/hinter';
import type { TrainingRequest } from '../../shared/bundle/training-types';
import { parseProgram } from '../../shared/language/parse';
import type { Program } from '../../shared/language/program';
import { exampleFile } from './tasks';

export const trained = (
  name: string,
  changes: Partial<TaskFile> = {},
  request: Partial<TrainingRequest> = {},
) => trainPolicy({ task: exampleFile(name, changes), seed: 1, ...request });

/** Quick, for tests of what holds whatever the network has learned. */
export const unpractised = (task: TaskFile) =>
  trainPolicy({ task, seed: 1 }, undefined, { settings: NO_PRACTICE });

export function nextOf(hinter: Hinter, text: string, policyOnly = false) {
  const answer = hinter.hint(parseProgram(text), { policyOnly });
  return answer.status === 'hint' ? answer.next : answer.status;
}

/** Follows hints through their text, as an outside caller does. Returns every program on the way. */
export function follow(hinter: Hinter, program: Program, most: number, policyOnly = false) {
  const programs = [program];
  for (let edits = 0; edits <= most; edits++) {
    const answer = hinter.hint(programs[edits], { policyOnly });
    if (answer.status !== 'hint') return { programs, isSolved: answer.status === 'solved' };
    programs.push(parseProgram(answer.next));
  }
  return { programs, isSolved: false };
}
