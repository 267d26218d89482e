import type { Edit } from '../language/edit';
import type { Step } from '../edits/step';
import type { Head } from '../language/blocks';
import type { Program } from '../language/program';
import type { Reason } from '../mistakes/reasons';
import type { NamedMistake, Task } from '../task/task';
import { canSay, joinSentences, saySentence, type SentenceKey, type Values } from './catalogue';
import { describeEdit, valuesFor } from './edit-words';
import { blockName } from './names';
import { describeOutcome } from './outcome';
import { compareRuns } from './compare-runs';
import type { Stage } from './stage';
import { describeStep } from './step-words';

/** All that has been decided about a hint before it is put into words. */
interface HintContent {
  readonly edit: Edit;
  readonly step: Step;
  readonly reason: Reason;
  /** Its message takes the place of the first stage's text. */
  readonly misconception?: NamedMistake;
  /** Takes the place of the last stage's text. */
  readonly authorMessage?: string;
  /** What a removed block would have been changed to, if its choice were not locked. */
  readonly replacement?: Head;
  /** The learner has had this hint and got no further, so it is told from the grid's side. */
  readonly wasIgnored?: boolean;
}

interface Ladder {
  /** For the first edit alone. */
  readonly message: string;
  readonly stages: Stage[];
}

/** The three stages of a hint: what happened and why, where to look, and what to do. */
export function buildLadder(task: Task, program: Program, content: HintContent): Ladder {
  const { messages } = task;
  const { edit, step, reason, replacement, wasIgnored } = content;
  const optional = (key: SentenceKey, values?: Values): string =>
    canSay(messages, key) ? saySentence(messages, key, values) : '';
  const outcome = describeOutcome(task, program, edit.at, content.misconception);
  const { grid } = outcome;
  const { divergence, wanted, moment, repeats } = compareRuns(task, task.grids[grid ?? 0], program, step);

  const sayLocked = (key: SentenceKey, head: Head): string =>
    saySentence(messages, key, { ...valuesFor(messages, program, edit), name: blockName(messages, head) });
  const words = describeStep(task, program, edit, step);
  const locked = replacement && {
    look: sayLocked('look.replace', replacement),
    exact: sayLocked('edit.replaceLocked', replacement),
  };
  const { look, exact } = locked && step.edits.length === 1 ? locked : words;
  const authorMessage = content.authorMessage?.trim();

  const why = outcome.isAuthors || program.length === 0 ? '' : optional(`why.${reason}`);
  const diagnosis = joinSentences(
    messages,
    reason === 'right-so-far' ? [why, outcome.text] : [outcome.text, why],
  );
  const fromTheGrid =
    wasIgnored && divergence
      ? optional(wanted ? 'look.again' : 'look.againStop', wanted && { name: blockName(messages, wanted) })
      : '';
  const { blocks } = words;
  const cells = divergence ? [divergence] : [];
  const stages: Stage[] = [
    {
      kind: 'what happened',
      text: fromTheGrid || diagnosis,
      blocks: outcome.blocks,
      cells: fromTheGrid ? cells : outcome.cells,
    },
    { kind: 'where to look', text: look, blocks, cells },
    { kind: 'exact edit', text: authorMessage || exact, blocks, cells },
  ];
  if (grid !== undefined) for (const stage of stages) stage.grid = grid;
  if (moment > 0) stages[0].moment = moment;
  if (repeats.length > 1) for (const stage of stages.slice(1)) stage.repeats = repeats;
  return { message: authorMessage || (locked?.exact ?? describeEdit(task, program, edit)), stages };
}
