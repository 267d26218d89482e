import type { XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../../errors';
import { BLOCK_TYPES, UNSET, headText, type BlockType } from '../../language/blocks';
import { countOf, type Program } from '../../language/program';
import { parseCounts } from '../blockly/counts';
import { NUMBER_BLOCK, SOCKET_REPEAT, isWhenRun, spellingsOf } from '../blockly/names';
import { blocksWithin, type SavedBlock, type Stack } from '../blockly/stack';
import { findSpelling, isBlank, programFromStacks } from '../blockly/workspace';
import { stackFromXml, stacksFromXml } from '../blockly/xml';
import { quote } from '../../quote';
import { childElements } from '../xml';
import type { Report } from './report';

export interface Toolbox {
  readonly toolbox: readonly BlockType[];
  readonly limits: Readonly<Partial<Record<BlockType, number>>>;
}

export interface SectionToolbox extends Toolbox {
  readonly repeats: readonly SavedBlock[];
}

export interface SectionProgram {
  readonly program: Program;
  /** The types of all its blocks, the loose ones too. */
  readonly types: readonly BlockType[];
  readonly looseTypes: readonly BlockType[];
  readonly repeats: readonly SavedBlock[];
}

/** The element that holds a section's blocks, with or without the `<xml>` wrapper. */
export function findSection(level: XmlElement, name: string): XmlElement | undefined {
  const [section] = childElements(level, 'blocks').flatMap((blocks) => childElements(blocks, name));
  const holder = section && (childElements(section, 'xml')[0] ?? section);
  return holder && childElements(holder).length > 0 ? holder : undefined;
}

export function readSectionProgram(
  section: XmlElement | undefined,
  name: string,
  report: Report,
): SectionProgram {
  const read = (): SectionProgram => {
    const stacks = (section ? stacksFromXml(section) : []).map((stack) => fillBlanks(stack, name, report));
    const { program, notes } = programFromStacks(stacks, 'code.org');
    for (const { kind, count } of notes)
      report('left out', `${count} ${kind} block${count > 1 ? 's' : ''} in the ${name}.`);
    const blocks = stacks.flatMap(blocksWithin);
    const types = blocks.flatMap((block) => typeOf(block) ?? []);
    const looseTypes = BLOCK_TYPES.filter(
      (type) => types.filter((other) => other === type).length > countOf(program, type),
    );
    return { program, types, looseTypes, repeats: blocks.filter((block) => typeOf(block) === 'repeat') };
  };
  return orRefusal(read, (reason) => {
    report('left out', `The ${name}, which Clew cannot read. ${reason}`);
    return { program: [], types: [], looseTypes: [], repeats: [] };
  });
}

export function readToolbox(section: XmlElement | undefined, report: Report): SectionToolbox {
  // Code.org counts by its own block type, so the two turns share one limit and the four compass moves have one each.
  const caps = new Map<BlockType, Map<string, number>>();
  const repeats: SavedBlock[] = [];
  for (const element of section ? toolboxEntries(section) : []) {
    const blocks = orRefusal(
      () => blocksWithin(fillBlanks(stackFromXml(element), 'toolbox', report)),
      (reason) => (report('left out', `A block of the toolbox. ${reason}`), []),
    );
    blocks.forEach((block, index) => {
      const type = typeOf(block);
      if (!type) {
        if (!isWhenRun(block.type) && block.type !== NUMBER_BLOCK.type)
          report(
            'left out',
            `The toolbox’s ${quote([block.type, ...block.fields.values()].join(' '))}, which Clew does not have.`,
          );
        return;
      }
      if (type === 'repeat') repeats.push(block);
      const byName = caps.get(type) ?? new Map<string, number>();
      const limit = index === 0 ? readLimit(element.attributes.limit, type, report) : undefined;
      caps.set(type, byName.set(block.type, limit ?? byName.get(block.type) ?? Infinity));
    });
  }
  const limits: Partial<Record<BlockType, number>> = {};
  for (const [type, byName] of caps) {
    const total = [...byName.values()].reduce((sum, limit) => sum + limit);
    if (total < Infinity) limits[type] = total;
    if (byName.size > 1 && Math.min(...byName.values()) < Infinity) {
      report(
        'changed',
        `The separate limits on “${type}” blocks became ${total < Infinity ? `one limit of ${total}` : 'no limit'}.`,
      );
    }
    for (const { head } of [...byName.keys()]
      .flatMap(spellingsOf)
      .filter(({ head }) => head.field !== UNSET && !caps.has(head.type))) {
      report('left out', `“${head.type}”, which the toolbox offers only in the dropdown of “${type}”.`);
    }
  }
  return { toolbox: BLOCK_TYPES.filter((type) => caps.has(type)), limits, repeats };
}

/** The counts that these repeat blocks offer between them, or undefined if one takes any count. */
export function readCounts(repeats: readonly SavedBlock[], report: Report): number[] | undefined {
  const lists = repeats.map(({ config = '' }) =>
    orRefusal(
      () => parseCounts(config),
      (reason) => (report('left out', `The choices of a “repeat”. ${reason}`), []),
    ),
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

/** Some dropdowns choose between kinds of block, and Clew has no block that is still to become one of them. */
function fillBlanks(stack: Stack, section: string, report: Report): Stack {
  return stack.map((block) => {
    const inputs = new Map(
      [...block.inputs].map(([name, body]) => [name, fillBlanks(body, section, report)]),
    );
    const [first] = spellingsOf(block.type);
    const value = first?.field && block.fields.get(first.field.name);
    if (first?.head.field !== null || value === undefined || !isBlank(value)) return { ...block, inputs };
    report('changed', `The unset ${quote(block.type)} in the ${section} became “${headText(first.head)}”.`);
    return { ...block, inputs, fields: new Map() };
  });
}

/** Categories are tags in newer levels, and blocks in older ones. */
function toolboxEntries(toolbox: XmlElement): XmlElement[] {
  const holders = [toolbox];
  for (const holder of holders)
    for (const category of childElements(holder, 'category')) holders.push(category);
  return holders
    .flatMap((holder) => childElements(holder, 'block'))
    .filter(({ attributes }) => attributes.type !== 'category');
}

function readLimit(typed: string | undefined, type: BlockType, report: Report): number | undefined {
  if (/^\s*\d{1,9}\s*$/.test(typed ?? '')) return Number(typed);
  if (typed?.trim()) report('left out', `The limit ${quote(typed)} on “${type}”, which is not a number.`);
  return undefined;
}

function typeOf(block: SavedBlock): BlockType | undefined {
  return orRefusal(
    () => findSpelling(block).head.type,
    () => undefined,
  );
}

function orRefusal<T>(read: () => T, onRefusal: (reason: string) => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return onRefusal(error.message);
    throw error;
  }
}
