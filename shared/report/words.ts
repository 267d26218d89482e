import { HINT_OUTCOMES, type HintOutcome, type Level, type Result, type Topic } from './report';

export const TOPIC_NAMES: Readonly<Record<Topic, string>> = {
  sequence: 'Sequences',
  loop: 'Loops',
  'nested loop': 'Nested loops',
  condition: 'Conditions',
  'nested condition': 'Nested conditions',
  function: 'Functions',
};

export const RESULT_NAMES: Readonly<Record<Result, string>> = {
  unaided: 'Unaided',
  practised: 'Helped, then one like it unaided',
  hinted: 'With hints',
  'done-for': 'Done for them',
  missed: 'Not first time',
  solved: 'Solved, help unknown',
  unsolved: 'Unsolved',
  'not-tried': 'Not tried',
  unknown: 'Unknown',
};

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  secure: 'Secure',
  'with-help': 'With help',
  stuck: 'Stuck',
  unknown: 'Unknown',
  'not-reached': 'Not tried',
};

const OUTCOME_NAMES: Readonly<Record<HintOutcome, string>> = {
  followed: 'followed',
  'done-for': 'done for the pupil',
  'own-way': 'solved another way',
  nowhere: 'led nowhere',
  unknown: 'unknown',
};

/** Text from a pupil or a file's name, on one line, with nothing that could steer a terminal or reorder a page. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

/** Such as “3 followed, 1 led nowhere”. */
export function describeOutcomes(outcomes: Readonly<Record<HintOutcome, number>>): string {
  return HINT_OUTCOMES.filter((outcome) => outcomes[outcome] > 0)
    .map((outcome) => `${outcomes[outcome]} ${OUTCOME_NAMES[outcome]}`)
    .join(', ');
}
