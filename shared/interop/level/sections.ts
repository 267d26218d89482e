import type { XmlElement } from '@rgrove/parse-xml';
import { catchRefusal } from '../../errors';
import { UNSET, headText, type Head } from '../../language/blocks';
import { countOf, listBlocks, type Program } from '../../language/program';
import { refuseForeignBlocks } from '../../task/task';
import type { World } from '../../world/world';
import { parseCounts } from '../blockly/counts';
import { isBlank, readSavedHead } from '../blockly/heads';
import { PROCEDURE, SOCKET_REPEAT, isWhenRun } from '../blockly/names';
import { isValueBlock } from '../blockly/sockets';
import { spellingsOf } from '../blockly/spellings';
import { blocksWithin, type SavedBlock, type Stack } from '../blockly/stack';
import { programFromStacks } from '../blockly/workspace';
import { stacksFromXml } from '../blockly/xml';
import { quote } from '../../quote';
import { childElements } from '../xml';
import { choiceOf, choicesOfBlock } from './choices';
import { readOrLeaveOut, type Report } from './report';

export interface SectionProgram {
  readonly program: Program;
  /** What all its blocks offer, the loose ones too. */
  readonly choices: readonly string[];
  readonly looseChoices: readonly string[];
  readonly repeats: readonly SavedBlock[];
  /** How many more blocks Code.org counts in it than Clew, apart from “when run”. */
  readonly valueBlocks: number;
}

const EMPTY_SECTION: SectionProgram = {
  program: [],
  choices: [],
  looseChoices: [],
  repeats: [],
  valueBlocks: 0,
};

/** The element that holds a section's blocks, with or without the `<xml>` wrapper. */
export function findSection(level: XmlElement, name: string): XmlElement | undefined {
  const [section] = childElements(level, 'blocks').flatMap((blocks) => childElements(blocks, name));
  const holder = section && (childElements(section, 'xml')[0] ?? section);
  return holder && childElements(holder).length > 0 ? holder : undefined;
}

/** The blocks that Code.org runs and counts. A section that cannot be read has none. */
export function blocksInUse(section: XmlElement | undefined): SavedBlock[] {
  const stacks = catchRefusal(() => section && stacksFromXml(section)) ?? [];
  const hasHat = stacks.some(([first]) => isWhenRun(first.type));
  const enabled = (stack: Stack): SavedBlock[] =>
    stack.flatMap((block) =>
      block.isDisabled ? [] : [block, ...[...block.inputs.values()].flatMap(enabled)],
    );
  return stacks
    .filter(([{ type }]) => !hasHat || isWhenRun(type) || type === PROCEDURE.definition)
    .flatMap(enabled);
}

export function readSectionProgram(
  world: World,
  section: XmlElement | undefined,
  name: string,
  report: Report,
): SectionProgram {
  const read = (): SectionProgram => {
    const stacks = (section ? stacksFromXml(section) : []).map((stack) =>
      fillBlanks(world, stack, name, report),
    );
    const { program, notes } = programFromStacks(stacks, 'code.org', world);
    refuseForeignBlocks({ world }, program);
    for (const { kind, count } of notes)
      report('left out', `${count} ${kind} block${count > 1 ? 's' : ''} in the ${name}.`);
    const blocks = stacks.flatMap(blocksWithin).flatMap((saved) => {
      const head = headOf(world, saved);
      return head ? [{ saved, head, choice: choiceOf(head) }] : [];
    });
    const running = listBlocks(program).map(({ block }) => choiceOf(block));
    const isLoose = ({ choice }: (typeof blocks)[number]): boolean =>
      blocks.filter((other) => other.choice === choice).length >
      running.filter((other) => other === choice).length;
    const offered = (some: typeof blocks): string[] =>
      some.flatMap(({ saved, head }) => choicesOfBlock(world, saved.type, head.type));
    const inUse = blocksInUse(section);
    const repeating = inUse.filter(({ type }) => spellingsOf(type, world).at(0)?.timesSocket);
    const kinds = [
      ...new Map(blocks.map((block) => [`${block.saved.type} ${block.choice}`, block])).values(),
    ];
    return {
      program,
      choices: offered(kinds),
      looseChoices: offered(kinds.filter(isLoose)),
      repeats: blocks.filter(({ head }) => head.type === 'repeat').map(({ saved }) => saved),
      valueBlocks: Math.max(0, inUse.filter(isValueBlock).length - repeating.length),
    };
  };
  return readOrLeaveOut(`The ${name}, which Clew cannot read`, read, report) ?? EMPTY_SECTION;
}

/** The counts that these repeat blocks offer between them, or undefined if one takes any count. */
export function readCounts(repeats: readonly SavedBlock[], report: Report): number[] | undefined {
  const lists = repeats.map(
    ({ config = '' }) => readOrLeaveOut('The choices of a “repeat”', () => parseCounts(config), report) ?? [],
  );
  if (lists.length === 0 || lists.some((list) => list.length === 0)) return undefined;
  return [...new Set(lists.flat())].sort((a, b) => a - b);
}

/** How many number blocks a program needs if it is built from these repeat blocks. */
export function countNumberBlocks(program: Program, repeats: readonly SavedBlock[]): number {
  const loops = countOf(program, 'repeat');
  const sockets = repeats.filter(({ type }) => type === SOCKET_REPEAT).length;
  return sockets > 0 && sockets === repeats.length ? loops : Math.min(sockets, loops);
}

/** An unset dropdown takes its first choice if it has no other, or if it chooses between kinds of block. */
export function fillBlanks(world: World, stack: Stack, section: string, report: Report): Stack {
  return stack.map((block) => {
    const inputs = new Map(
      [...block.inputs].map(([name, body]) => [name, fillBlanks(world, body, section, report)]),
    );
    const [first, ...others] = spellingsOf(block.type, world);
    const value = first?.field && block.fields.get(first.field.name);
    const hasChoice = first?.head.field !== null && others.some(({ head }) => head.field !== UNSET);
    if (hasChoice || value === undefined || !isBlank(value) || first.head.field === UNSET)
      return { ...block, inputs };
    report('changed', `The unset ${quote(block.type)} in the ${section} became “${headText(first.head)}”.`);
    return { ...block, inputs, fields: new Map() };
  });
}

/** Nothing for a block that Clew cannot read. */
export function headOf(world: World, block: SavedBlock): Head | undefined {
  return catchRefusal(() => readSavedHead(block, world).head);
}
