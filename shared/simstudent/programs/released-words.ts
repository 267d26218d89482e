import released from './released-words.json';
import { printRuleId } from './rule-id';

/** Earlier lessons hold English in place of ids. The table has those words as they were, and never changes. */
const { conditions, blocks, types, inputs } = released;

/** The ids of the phrases that a text is made of. Some phrases begin with another, so the longest go first. */
function idsIn(text: string, ids: Readonly<Record<string, string>>): string[] {
  const phrases = Object.keys(ids).sort((a, b) => b.length - a.length);
  return [...text.matchAll(new RegExp(phrases.join('|'), 'g'))].map(([phrase]) => ids[phrase]);
}

function readAction(words: string): readonly string[] | undefined {
  if (words === 'move on without adding a block') return ['move on', '='];
  const [block, input] = words.slice('add '.length).split(', set to ');
  const type = new Map(Object.entries(types)).get(block);
  if (type && input) return [type, idsIn(input, inputs).join(' ')];
  const count = /^“repeat (\d+) times”$/.exec(block)?.[1];
  return count ? ['repeat', `=${count}`] : new Map(Object.entries(blocks)).get(block);
}

/** The one loop with a test was once a type of its own, with no field. */
export const RELEASED_WHILE = 'while path ahead';

export function toCurrentStep<T extends { action: string; input: string }>(stored: T): T {
  return stored.action === RELEASED_WHILE ? { ...stored, action: 'while', input: 'ahead' } : stored;
}

/** Anything but a released sentence or id stays as it is. */
export function toRuleId(stored: string): string {
  return readSentence(stored).replace(`${RELEASED_WHILE}(=)`, 'while(=ahead)');
}

function readSentence(stored: string): string {
  const [, when, words] = /^When (.+?), ((?:add|move on) .+)\.$/.exec(stored) ?? [];
  const action = words && readAction(words);
  return action ? printRuleId(action[0], action[1], idsIn(when, conditions)) : stored;
}

export function toReadingId(stored: string): string {
  return idsIn(stored, inputs).at(0) ?? stored;
}
