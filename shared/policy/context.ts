import { createChecker, type Checker } from '../grammar/checker';
import type { ProgramGrammar } from '../grammar/program-grammar';
import type { Task } from '../task/task';
import type { Program } from '../language/program';
import { Embedding } from './network/embedding';
import { Targets } from './targets/targets';
import { paperObserver } from './paper-observer';
import { SHIPPED_STYLE } from './style/shipped-style';
import { Shortlister } from './candidates/shortlist';
import { stepObserver } from './step-observer';
import { loadStyle, type Style } from './style/style';
import type { Observer } from './observation';
import type { StoredPolicy } from './network/weights';

/** All of a policy but its scoring network: the part that stays fixed while that is trained. */
export interface PolicyContext {
  readonly task: Task;
  readonly targets: Targets;
  readonly checker: Checker | undefined;
  readonly shortlister: Shortlister;
  readonly observer: Observer;
}

let shippedStyle: Style | undefined;

export function createPolicyContext(
  task: Task,
  otherSolutions: readonly Program[],
  grammar: ProgramGrammar | null,
  { embedding: stored, style, followed = [], isTaught = false }: Omit<StoredPolicy, 'layers'>,
): PolicyContext {
  const targets = new Targets(task, otherSolutions, style === null);
  const checker = grammar ? createChecker(grammar, task.reflectionThreshold) : undefined;
  const embedding = stored ? new Embedding(stored) : undefined;
  const shortlister = new Shortlister(
    task,
    targets,
    (program, edit) => checker?.allows(program, edit) ?? true,
  );
  const observer = style
    ? stepObserver({
        task,
        shortlister,
        style: style === 'shipped' ? (shippedStyle ??= loadStyle(SHIPPED_STYLE)) : loadStyle(style),
        followed,
        isTaught,
        embedding,
      })
    : paperObserver(task, embedding as Embedding);
  return { task, targets, checker, shortlister, observer };
}
