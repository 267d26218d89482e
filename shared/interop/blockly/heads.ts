import { InputError } from '../../errors';
import { BLOCKS, UNSET, type Head } from '../../language/blocks';
import { tidyFunctionName } from '../../language/functions';
import { COMPARISONS, fieldOf, testOf, type Test } from '../../language/tests';
import { LIMITS } from '../../limits';
import { quote } from '../../quote';
import type { World } from '../../world/world';
import { refuseLackingFeatures } from './features';
import { clewFields } from './names';
import { pluggedNumber } from './sockets';
import { BLANK, spellingsOf, type Spelling } from './spellings';
import type { SavedBlock } from './stack';

/** What a saved block is, apart from its bodies. A field that is left out has its default, as in Blockly. */
export function readSavedHead(saved: SavedBlock, world?: World): { head: Head; spelling: Spelling } {
  refuseLackingFeatures([saved], 'The program');
  const spellings = spellingsOf(saved.type, world);
  if (spellings.length === 0) throw new InputError(`${quote(saved.type)} is not a block of this task.`);
  const [first] = spellings;
  if (!first.field) return { head: first.head, spelling: first };

  const { type } = first.head;
  const typed = saved.fields.get(first.field.name) ?? pluggedNumber(saved.inputs.get(first.field.name));
  if (BLOCKS[type].fields === 'name')
    return { head: { type, field: tidyFunctionName(typed ?? saved.mutationName ?? '') }, spelling: first };
  const other = [...saved.fields.keys()].find(
    (name) => !Object.values(first.comparison ?? {}).includes(name),
  );
  if (typed === undefined && other !== undefined)
    throw new InputError(`The block ${quote(saved.type)} has no field ${quote(other)}.`);
  if (BLOCKS[type].fields === 'count')
    return { head: { type, field: readNumber(typed ?? UNSET, 'count') }, spelling: first };

  const whole = first.dialect === 'clew' ? testOf(typed) : undefined;
  const choice = whole?.sensor.name ?? typed;
  const spelling = choice === undefined ? first : findChoice(spellings, choice);
  const test = whole ?? readComparison(saved, spelling);
  return { head: test ? { type, field: fieldOf(test) } : spelling.head, spelling };
}

function findChoice(spellings: readonly Spelling[], typed: string): Spelling {
  const name = quote(spellings[0].type);
  const value = typed.trim().toLowerCase();
  const found = spellings.find(({ head, field }) =>
    isBlank(value) ? head.field === UNSET : field?.value.toLowerCase() === value,
  );
  if (found) return found;
  throw new InputError(
    isBlank(value)
      ? `Choose something in the dropdown of ${name}.`
      : `${quote(typed)} is not a choice of the block ${name}.`,
  );
}

function readComparison({ type, fields }: SavedBlock, spelling: Spelling): Test | undefined {
  const test = testOf(spelling.head.field);
  if (!spelling.comparison || !test) return undefined;
  const operator = fields.get(spelling.comparison.operator) ?? COMPARISONS[0];
  if (isBlank(operator)) return test;
  const comparison = COMPARISONS.find((known) => known === operator.trim().replace('==', '='));
  if (!comparison) throw new InputError(`${quote(operator)} is not a choice of the block ${quote(type)}.`);
  return { ...test, comparison, number: readNumber(fields.get(spelling.comparison.number) ?? '0', 'number') };
}

export function readNumber(typed: string, what: 'count' | 'number'): number | typeof UNSET {
  if (isBlank(typed)) return UNSET;
  if (/^\s*\d+\s*$/.test(typed) && Number(typed) <= LIMITS.repeatCount) return Number(typed);
  throw new InputError(`The ${what} ${quote(typed)} must be a whole number from 0 to ${LIMITS.repeatCount}.`);
}

export function isBlank(value: string): boolean {
  return /^\?*$/.test(value.trim());
}

/** The fields that make a block of this spelling say this head. */
export function fieldsFor(head: Head, { dialect, field, comparison }: Spelling): Record<string, string> {
  if (!field) return {};
  if (dialect === 'clew') return clewFields(head);
  if (BLOCKS[head.type].fields === 'name') return { [field.name]: String(head.field) };
  const test = testOf(head.field);
  if (!comparison || !test?.comparison) return { [field.name]: field.value };
  return {
    [field.name]: field.value,
    [comparison.operator]: test.comparison.replace('=', '=='),
    [comparison.number]: test.number === UNSET ? BLANK : String(test.number),
  };
}
