import type { XmlElement } from '@rgrove/parse-xml';
import { nameOfHead } from '../../language/block-names';
import { BLOCKS, isUnset, type Field } from '../../language/blocks';
import { functionNames, isCall } from '../../language/functions';
import type { Program } from '../../language/program';
import { quote } from '../../quote';
import type { World } from '../../world/world';
import type { SavedBlock } from '../blockly/stack';
import { stackFromXml } from '../blockly/xml';
import { childElements } from '../xml';
import { choiceOf, choicesOfBlock, joinChoices } from './choices';
import { readOrLeaveOut, type Report } from './report';
import { headOf } from './sections';

/** The block that holds alternatives in a level's required or recommended blocks. */
export const PICK_ONE = { type: 'pick_one', input: 'PICK' } as const;

/** Each entry as the toolbox names of which a program must use one. `start` has the functions whose names are fixed. */
export function readBlockLists(
  world: World,
  section: XmlElement | undefined,
  name: 'required' | 'recommended',
  start: Program,
  report: Report,
): string[][] {
  const given = functionNames(start);
  const lists = (section ? childElements(section, 'block') : []).flatMap((element) => {
    const [entry] = readOrLeaveOut(`A ${name} block`, () => stackFromXml(element), report) ?? [];
    const blocks =
      entry?.type === PICK_ONE.type ? (entry.inputs.get(PICK_ONE.input) ?? []) : entry ? [entry] : [];
    const names = blocks.map((block) => namesOf(world, block, given));
    blocks.forEach(({ type }, index) => {
      if (names[index].length === 0)
        report('left out', `The ${name} ${quote(type)}, which Clew does not have.`);
    });
    return names.flat().length > 0 ? [joinChoices(world, withAnyCall(names.flat(), given))] : [];
  });
  return [...new Map(lists.map((names) => [names.join(), names])).values()];
}

/** Code.org wants the fields that are filled in to match. */
function namesOf(world: World, block: SavedBlock, given: ReadonlySet<Field>): string[] {
  const head = headOf(world, block);
  if (!head) return [];
  const { fields } = BLOCKS[head.type];
  // A learner's own name for a function is as good as the author's.
  if (fields === 'name') return [isCall(head) && given.has(head.field) ? nameOfHead(head) : head.type];
  const offered = choicesOfBlock(world, block.type, head.type);
  if (block.fields.size === 0 && block.inputs.size === 0) return offered;
  if (isUnset(head)) return offered.includes(choiceOf(head)) ? [choiceOf(head)] : offered;
  return [head.field === null ? head.type : nameOfHead(head, false)];
}

function withAnyCall(names: readonly string[], given: ReadonlySet<Field>): readonly string[] {
  const isEvery = [...given].every((field) => names.includes(nameOfHead({ type: 'call', field })));
  return given.size > 0 && isEvery ? [...names, 'call'] : names;
}
