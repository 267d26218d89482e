import { createChecker, type Checker } from '../grammar/checker';
import type { ProgramGrammar } from '../grammar/program-grammar';
import { following } from '../learner-data/following';
import type { Task } from '../maze/task';
import type { Program } from '../program/program';
import { Embedding } from './embedding';
import { Goals } from './goals';
import { paperObserver } from './paper-observer';
import { Shortlister } from './shortlist';
import { teacherObserver } from './teacher-observer';
import type { Observer } from './view';
import type { StoredPolicy } from './weights';

/** All of a policy but its scoring network: the part that stays fixed while that is trained. */
export interface Setting {
  readonly task: Task;
  readonly goals: Goals;
  readonly checker: Checker | undefined;
  readonly observer: Observer;
}

export function createSetting(
  task: Task,
  otherSolutions: readonly Program[],
  grammar: ProgramGrammar | null,
  { embedding: stored, style, followed }: Omit<StoredPolicy, 'layers'>,
): Setting {
  const goals = new Goals(task, otherSolutions, style === null);
  const checker = grammar ? createChecker(grammar, task.reflectionThreshold) : undefined;
  const embedding = new Embedding(stored);
  const shortlister = new Shortlister(task, goals, (program, edit) => checker?.allows(program, edit) ?? true);
  const observer = style
    ? teacherObserver(task, shortlister, embedding, style)
    : paperObserver(task, embedding);
  return { task, goals, checker, observer: following(observer, followed) };
}
