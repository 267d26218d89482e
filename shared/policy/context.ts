import { createChecker, type Checker } from '../grammar/checker';
import type { ProgramGrammar } from '../grammar/program-grammar';
import { following } from '../learner-data/following';
import type { Task } from '../task/task';
import type { Program } from '../language/program';
import { Embedding } from './embedding';
import { Targets } from './targets';
import { paperObserver } from './paper-observer';
import { Shortlister } from './shortlist';
import { teacherObserver } from './teacher-observer';
import type { Observer } from './observation';
import type { StoredPolicy } from './weights';

/** All of a policy but its scoring network: the part that stays fixed while that is trained. */
export interface PolicyContext {
  readonly task: Task;
  readonly targets: Targets;
  readonly checker: Checker | undefined;
  readonly observer: Observer;
}

export function createPolicyContext(
  task: Task,
  otherSolutions: readonly Program[],
  grammar: ProgramGrammar | null,
  { embedding: stored, style, followed }: Omit<StoredPolicy, 'layers'>,
): PolicyContext {
  const targets = new Targets(task, otherSolutions, style === null);
  const checker = grammar ? createChecker(grammar, task.reflectionThreshold) : undefined;
  const embedding = new Embedding(stored);
  const shortlister = new Shortlister(
    task,
    targets,
    (program, edit) => checker?.allows(program, edit) ?? true,
  );
  const observer = style
    ? teacherObserver(task, shortlister, embedding, style)
    : paperObserver(task, embedding);
  return { task, targets, checker, observer: following(observer, followed) };
}
