import type { HelpAllowed } from '../task/pupil-settings';
import { say, type Messages } from '../wording/catalogue';
import type { HintAnswer } from './api';

/** The answer without the help that the task's author does not allow. */
export function withinAllowance(answer: HintAnswer, help: HelpAllowed, messages: Messages): HintAnswer {
  if (answer.status !== 'hint') return answer;
  if (help.amount === 'none' || help.hintsLeft === 0)
    return { status: 'withheld', message: say(messages, 'player.hintsLeft', { count: 0 }) };
  if (help.amount === 'all') return answer;
  const stages = answer.stages.filter(({ kind }) => kind !== 'exact edit');
  const step = { ...answer.step, changes: [], edits: [] };
  return { ...answer, stages, step, message: stages[stages.length - 1].text };
}
