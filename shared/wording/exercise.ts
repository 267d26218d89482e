import type { Task } from '../task/task';
import { joinSentences, say } from './catalogue';

/** What a learner is asked to do: the sentence for the kind of exercise, then the author's own words. */
export function instructionsOf({ exercise, instructions, messages }: Task): string {
  return joinSentences(messages, [exercise ? say(messages, `exercise.${exercise}`) : '', instructions]);
}
