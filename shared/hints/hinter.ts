import { applyEdit, type Edit, type EditResult } from '../edits/edit';
import { findEdit, legalEdits } from '../edits/legal';
import { toTask } from '../task/read-task';
import type { Verdict } from '../grammar/checker';
import { isSolved, refuseForeignBlocks, type Pin, type Task } from '../task/task';
import { createPolicy, remembering, type RankedChoice } from '../policy/policy';
import { findWayForward } from '../policy/progress';
import { createPolicyContext } from '../policy/context';
import { trustedLocks } from '../language/identify-locks';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import { isSameProgram, sizeOf, type Program } from '../language/program';
import { buildLadder } from '../wording/ladder';
import type { Answer, HintAnswer } from './answer';
import type { Bundle } from '../bundle/bundle';
import { guardedStep } from './guard';
import { findReplacement } from './replacement';

export interface HintOptions {
  /** The network's own first choice, with no progress guard and no pinned hints. */
  readonly policyOnly?: boolean;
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
  /** Every hint from here to a solved program. */
  chain(program: Program): HintAnswer[];
  /** The network's choices, the most likely first. None for a solved program. */
  candidates(program: Program): readonly RankedChoice[];
  explain(program: Program): Explanation;
  /** The programs that hints would go round with this pin in place, the first of them repeated last. */
  findPinLoop(pin: Pin): Program[] | undefined;
}

interface Decision {
  readonly edit: Edit;
  readonly source: HintAnswer['source'];
  readonly message?: string;
}

const LARGEST_TO_LIST_REJECTED_MOVES = 12;

export function createHinter(
  bundle: Pick<Bundle, 'task' | 'solutions' | 'otherSolutions' | 'grammar' | 'policy'>,
): Hinter {
  const task = { ...toTask(bundle.task), solutions: bundle.solutions.map(parseProgram) };
  const standing = [...task.approvals, ...task.pins];
  const context = createPolicyContext(
    task,
    bundle.otherSolutions.map(parseProgram),
    bundle.grammar,
    bundle.policy,
  );
  const policy = remembering(createPolicy(context.observer, bundle.policy.layers));

  const decide = (program: Program, pins: readonly Pin[]): Decision => {
    const pin = pins.findLast((other) => isSameProgram(other.program, program));
    const edit = pin && findEdit(program, pin.next, task);
    return edit ? { edit, source: 'pin', message: pin.message } : guardedStep(context, policy, program);
  };

  /** A pin gives way where hints would go round through it, as a workspace's locks can make them. */
  const decideSafely = (program: Program): Decision => {
    const decision = decide(program, standing);
    if (decision.source !== 'pin') return decision;
    const { programs } = follow(program, (next) => decide(next, standing));
    return isSolved(task, programs[programs.length - 1]) ? decision : decide(program, []);
  };

  const firstChoice = (program: Program): Decision => {
    const { edit } = policy(program).at(0) ?? findWayForward(task, context.targets, program);
    return { edit, source: 'policy' };
  };

  const answer = (program: Program, { edit, source, message }: Decision): HintAnswer => {
    const stages = buildLadder(task, program, edit, message, findReplacement(context, program, edit));
    const next = printProgram(applyEdit(program, edit));
    return { status: 'hint', next, message: stages[stages.length - 1].text, edit, stages, source };
  };

  /** Stops at a solved program, or at one that it has already been to. */
  const follow = (
    from: Program,
    choose: (program: Program) => Decision,
  ): { programs: Program[]; decisions: Decision[] } => {
    const programs = [trustedLocks(from, task.start)];
    const decisions: Decision[] = [];
    const seen = new Set<string>();
    for (const program of programs) {
      if (isSolved(task, program) || seen.size === seen.add(printProgram(program, true)).size) break;
      const decision = choose(program);
      decisions.push(decision);
      programs.push(applyEdit(program, decision.edit));
    }
    return { programs, decisions };
  };

  const candidates = (program: Program): readonly RankedChoice[] =>
    isSolved(task, program) ? [] : policy(trustedLocks(program, task.start));

  return {
    task,
    candidates,
    hint(given, { policyOnly = false } = {}) {
      const program = trustedLocks(refuseForeignBlocks(task, given), task.start);
      if (isSolved(task, program)) return { status: 'solved' };
      return answer(program, policyOnly ? firstChoice(program) : decideSafely(program));
    },
    chain(program) {
      const { programs, decisions } = follow(program, decideSafely);
      return decisions.map((decision, index) => answer(programs[index], decision));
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
    findPinLoop(pin) {
      const { programs } = follow(pin.program, (next) => decide(next, [...standing, pin]));
      const last = programs[programs.length - 1];
      return isSolved(task, last)
        ? undefined
        : programs.slice(programs.findIndex((program) => isSameProgram(program, last)));
    },
  };
}
