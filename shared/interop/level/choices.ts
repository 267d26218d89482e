import { nameOfHead, readBlockName } from '../../language/block-names';
import { BLOCKS, UNSET, blockTypesOf, headsOf, type BlockType, type Head } from '../../language/blocks';
import type { World } from '../../world/world';
import { spellingsFor, spellingsOf } from '../blockly/spellings';

// A Code.org block offers some choices of one Clew type. A choice is the narrowest toolbox name that
// leaves counts, numbers and function names open: `move east`, `if nectar`, `repeat`.

export const typeOfName = (name: string): BlockType => readBlockName(name).type;

export function choiceOf(head: Head): string {
  const { fields } = BLOCKS[head.type];
  return head.field === null || fields === 'count' || fields === 'name' ? head.type : nameOfHead(head);
}

/** The choices that a toolbox name stands for, or is a part of. */
export function choicesIn(world: World, name: string): string[] {
  const { type, field } = readBlockName(name);
  const heads = field === undefined || field === UNSET ? headsOf(world, type, [UNSET]) : [{ type, field }];
  return [...new Set(heads.map(choiceOf))];
}

/** A head for a choice, with what it leaves open unset. */
export function headOfChoice(choice: string): Head {
  const { type, field = typeof BLOCKS[type].fields === 'string' ? UNSET : null } = readBlockName(choice);
  return { type, field };
}

/** The choices of one type that the dropdown of a Code.org block has. */
export function choicesOfBlock(world: World, blocklyType: string, type: BlockType): string[] {
  const heads = spellingsOf(blocklyType, world).map(({ head }) => head);
  const isChoice = (head: Head): boolean => head.field !== UNSET || choiceOf(head) === type;
  return [...new Set(heads.filter((head) => head.type === type && isChoice(head)).map(choiceOf))];
}

export interface BlockOffer {
  readonly blocklyType: string;
  readonly choices: readonly string[];
}

/** The Code.org blocks that have this choice, the most usual first. */
export function offersOf(world: World, choice: string): BlockOffer[] {
  const head = headOfChoice(choice);
  return spellingsFor(head, world)
    .filter(({ dialect }) => dialect === 'code.org')
    .map(({ type }) => ({ blocklyType: type, choices: choicesOfBlock(world, type, head.type) }));
}

/** Of the Code.org blocks that have this choice, the one with the fewest others. */
export function narrowestOffer(world: World, choice: string): BlockOffer | undefined {
  return offersOf(world, choice)
    .sort((a, b) => a.choices.length - b.choices.length)
    .at(0);
}

/** The same names in the order of a toolbox, with a type's own name in place of all its choices. */
export function joinChoices(world: World, names: readonly string[]): string[] {
  return blockTypesOf(world).flatMap((type) => {
    const own = [...new Set(names)].filter((name) => typeOfName(name) === type);
    const all = choicesIn(world, type);
    if (own.includes(type) || all.every((choice) => own.includes(choice))) return [type];
    return [...all.filter((choice) => own.includes(choice)), ...own.filter((name) => !all.includes(name))];
  });
}

export function quoteNames(names: readonly string[], separator = ', '): string {
  return names.map((name) => `“${name}”`).join(separator);
}
