import QuickLRU from 'quick-lru';
import { applyEdits, type Step } from '../edits/step';
import { applyEdit } from '../language/edit';
import { printProgram } from '../language/print';
import type { Program } from '../language/program';
import type { Decision } from './guard';

/** A decision without its programs, which are most of its size and are quickly made again. */
type Kept = Omit<Decision, 'next' | 'step'> & Omit<Step, 'to'>;
type Decide = (program: Program) => Decision;

/** A program with a longer text is seldom written twice, and its step may have a hundred edits. */
const LONGEST_KEPT = 600;

/** One store serves every task, so memory stays level however many are open. It holds up to twice its size. */
const recent = new QuickLRU<string, string>({ maxSize: 4_000 });
let deciders = 0;

/** Most of a class writes the same few programs. */
export function rememberDecisions(decide: Decide): Decide {
  const prefix = `${deciders++} `;
  return (program) => {
    const key = prefix + printProgram(program, true);
    const kept = recent.get(key);
    if (kept) return restore(kept, program);
    const decision = decide(program);
    if (key.length <= LONGEST_KEPT) recent.set(key, store(decision));
    return decision;
  };
}

/** As text it shares nothing with the answer that a caller gets. */
function store({ edit, step, source, reason, message }: Decision): string {
  const { kind, edits, openings, lifted, repeats } = step;
  return JSON.stringify({
    edit,
    source,
    reason,
    message,
    kind,
    edits,
    openings,
    lifted,
    repeats,
  } satisfies Kept);
}

function restore(stored: string, program: Program): Decision {
  const { edit, source, reason, message, kind, edits, openings, lifted, repeats } = JSON.parse(
    stored,
  ) as Kept;
  const step = { kind, edits, to: applyEdits(program, edits), openings, lifted, repeats };
  return { edit, next: applyEdit(program, edit), step, source, reason, message };
}
