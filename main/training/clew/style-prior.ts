/** The traits that say what an edit is and where. Circumstances reorder these more than the rest. */
const MAIN_TRAITS = new Set([
  'remove',
  'add',
  'wrap',
  'switch test',
  'switch turn',
  'empties a body',
  'last action',
  'top level',
  'in loop',
  'in then',
  'in else',
  'at departure',
  'first difference',
]);

/** How large a weight is expected to be before any example is seen. Zero keeps it out. */
export function priorSpread(circumstance: string, trait: string): number {
  const [taskKind, fact] = circumstance.split(': ');
  if (trait === 'for a function') return circumstance === 'any: always' ? 8 : 0;
  if (taskKind === 'any') return fact === 'always' ? 0.3 : 0;
  // With tests to choose from, teachers disagree more, and a short ranking of whole tactics holds up best.
  if (taskKind === 'sensing') {
    if (fact === 'always') return trait.startsWith('tactic') ? 4 : 0.4;
    return fact === 'unfinished' || fact === 'rightly begun' ? 1 : 0;
  }
  return fact === 'always' || MAIN_TRAITS.has(trait) ? 1.5 : 0.2;
}

export function taskKindIn(circumstance: string): string {
  return circumstance.split(': ')[0];
}
