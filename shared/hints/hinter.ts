import type { Bundle } from '../bundle/bundle';
import type { EditResult } from '../language/edit';
import { legalEdits } from '../edits/legal';
import { stepOf } from '../edits/step';
import type { Verdict } from '../grammar/checker';
import { trustedLocks } from '../language/identify-locks';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import { isSameProgram, sizeOf, type Program } from '../language/program';
import type { Reason } from '../mistakes/reasons';
import { createPolicyContext } from '../policy/context';
import { diagnoseProgram, reasonToGive } from '../policy/diagnosis';
import { createPolicy, type RankedChoice } from '../policy/policy';
import { findWayForward } from '../policy/targets/progress';
import { toTask } from '../task/read-task';
import { isSolved, refuseForeignBlocks, type NamedMistake, type Pin, type Task } from '../task/task';
import { buildLadder } from '../wording/ladder';
import type { Answer, HintAnswer } from './answer';
import { endsOf, guardedStep, type Decision } from './guard';
import { reconsider, type HistoryEntry } from './history';
import { misconceptionFinder } from './misconceptions';
import { decideByPin } from './pinned';
import { rememberDecisions } from './recent';
import { findReplacement } from './replacement';

export interface HintOptions {
  /** The network's own first choice, with no progress guard and no pinned hints. */
  readonly policyOnly?: boolean;
  /** The learner's earlier programs and hints on this task, the oldest first. */
  readonly history?: readonly HistoryEntry[];
}

export interface Explanation {
  /** The most likely first. */
  readonly candidates: readonly RankedChoice[];
  readonly rejected: readonly (EditResult & { readonly verdict: Verdict })[];
}

/** The studio, the command line and every export give their hints through this. */
export interface Hinter {
  readonly task: Task;
  hint(program: Program, options?: HintOptions): Answer;
  /** The main mistake in a program that is not solved. It is quicker to find than a hint. */
  diagnose(program: Program): Reason;
  /** The author's misconception that the program shows, as one of its programs or by their pattern. */
  findMisconception(program: Program): NamedMistake | undefined;
  /** Every hint from here to a solved program, for a learner who makes each whole step. */
  chain(program: Program): HintAnswer[];
  /** The network's choices, the most likely first. None for a solved program. */
  candidates(program: Program): readonly RankedChoice[];
  explain(program: Program): Explanation;
  /** The hint that this pin would give, unless the task forbids it. */
  tryPin(pin: Pin): HintAnswer | undefined;
  /** The programs that hints would go round with this pin in place, the first of them repeated last. */
  findPinLoop(pin: Pin): Program[] | undefined;
}

const LARGEST_TO_LIST_REJECTED_MOVES = 12;

export function createHinter(
  bundle: Pick<Bundle, 'task' | 'solutions' | 'otherSolutions' | 'grammar' | 'policy'>,
): Hinter {
  const task = { ...toTask(bundle.task), solutions: bundle.solutions.map(parseProgram) };
  const pinned = [...task.approvals, ...task.pins];
  const context = createPolicyContext(
    task,
    bundle.otherSolutions.map(parseProgram),
    bundle.grammar,
    bundle.policy,
  );
  const policy = createPolicy(context.observer, bundle.policy.layers);
  const findMisconception = misconceptionFinder(task, context.targets);

  const decide = (program: Program, pins: readonly Pin[]): Decision => {
    const pin = pins.findLast((other) => isSameProgram(other.program, program));
    return (pin && decideByPin(task, policy, program, pin)) ?? guardedStep(context, policy, program);
  };

  /** Tries every way in which a learner might follow hints from here, and gives the first that goes round. */
  const findLoop = (from: Program, pins: readonly Pin[]): Program[] | undefined => {
    const cleared = new Set<string>();
    const way = new Map<string, Program>();
    const visit = (program: Program): Program[] | undefined => {
      const key = printProgram(program, true);
      if (way.has(key)) return [...[...way.values()].slice([...way.keys()].indexOf(key)), program];
      if (cleared.has(key) || isSolved(task, program)) return undefined;
      way.set(key, program);
      for (const end of endsOf(decide(program, pins))) {
        const loop = visit(end);
        if (loop) return loop;
      }
      way.delete(key);
      cleared.add(key);
      return undefined;
    };
    return visit(from);
  };

  /** A pin gives way where hints would go round through it, as a workspace's locks can make them. */
  const decideSafely = rememberDecisions((program) => {
    const decision = decide(program, pinned);
    return decision.source === 'pin' && findLoop(program, pinned) ? decide(program, []) : decision;
  });

  const firstChoice = (program: Program): Decision => {
    const [choice] = policy(program);
    if (choice) return { source: 'policy', ...choice };
    const result = findWayForward(task, context.targets, program);
    return { step: stepOf(result), source: 'policy', ...result };
  };

  const reasonFor = (program: Program): Reason => diagnoseProgram(task, context.targets, program);

  const answer = (program: Program, decision: Decision, wasIgnored = false): HintAnswer => {
    const { edit, next, step, source, message: authorMessage } = decision;
    const reason = reasonToGive(decision.reason ?? reasonFor(program), context.targets, program, step);
    const replacement = findReplacement(context, program, edit);
    const { message, stages } = buildLadder(task, program, {
      edit,
      step,
      reason,
      misconception: findMisconception(program),
      authorMessage,
      replacement,
      wasIgnored,
    });
    const { to, kind, edits } = step;
    return {
      status: 'hint',
      next: printProgram(next),
      message,
      edit,
      step: { to: printProgram(to), reason, kind, edits },
      stages,
      source,
    };
  };

  const candidates = (program: Program): readonly RankedChoice[] =>
    isSolved(task, program) ? [] : policy(trustedLocks(program, task.start));

  return {
    task,
    candidates,
    findMisconception,
    hint(given, { policyOnly = false, history = [] } = {}) {
      const program = trustedLocks(refuseForeignBlocks(task, given), task.start);
      if (isSolved(task, program)) return { status: 'solved' };
      if (policyOnly) return answer(program, firstChoice(program));
      const usual = decideSafely(program);
      if (history.length === 0) return answer(program, usual);
      const { decision, wasIgnored } = reconsider(context, policy, program, usual, history);
      return answer(program, decision, wasIgnored);
    },
    diagnose: (program) => reasonFor(trustedLocks(refuseForeignBlocks(task, program), task.start)),
    chain(from) {
      const answers: HintAnswer[] = [];
      for (let program = trustedLocks(from, task.start); !isSolved(task, program);) {
        const decision = decideSafely(program);
        answers.push(answer(program, decision));
        program = decision.step.to;
      }
      return answers;
    },
    explain(program) {
      const { checker } = context;
      const ranked = candidates(program);
      if (!checker || ranked.length === 0) return { candidates: ranked, rejected: [] };
      const kinds =
        sizeOf(program) > LARGEST_TO_LIST_REJECTED_MOVES ? (['change', 'add'] as const) : undefined;
      const rejected = legalEdits(task, program, kinds)
        .filter(
          ({ edit, next }) =>
            !checker.allows(program, edit) && !ranked.some((choice) => isSameProgram(choice.next, next)),
        )
        .map((step) => ({ ...step, verdict: checker.judge(program, step.edit) }));
      return { candidates: ranked, rejected };
    },
    tryPin(pin) {
      const program = trustedLocks(pin.program, task.start);
      const decision = decideByPin(task, policy, program, pin);
      return decision && answer(program, decision);
    },
    findPinLoop: (pin) => findLoop(trustedLocks(pin.program, task.start), [...pinned, pin]),
  };
}
