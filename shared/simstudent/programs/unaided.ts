import { LIMITS } from '../../limits';
import type { Proposal, Student } from '../core/student';
import type { Draft, EditCheck } from './draft';
import { thinkAt } from './reflect';

/** Rules that go round in circles are stopped after this many steps. */
const MOST_STEPS = LIMITS.programBlocks / 2;

/** Lets the learner write with no feedback, by the rules that pass `isTrusted`, until it is done or would ask. */
export function writeUnaided(
  student: Student,
  from: Draft,
  check?: EditCheck,
  isTrusted: (proposal: Proposal) => boolean = () => true,
): Draft {
  let draft = from;
  for (let steps = 0; steps < MOST_STEPS && !draft.isDone; steps++) {
    const thought = thinkAt(student, draft, check);
    student = thought.student;
    const proposal = thought.proposals.find(isTrusted);
    const next = proposal && draft.after(proposal.act);
    if (!next) break;
    draft = next;
  }
  return draft;
}
