import type { XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../../errors';
import { BLOCK_TYPES, type BlockType } from '../../program/blocks';
import { countOf, type Program } from '../../program/program';
import { isWhenRun, spellingsOf } from '../blockly/names';
import { blocksWithin, type SavedBlock } from '../blockly/stack';
import { findSpelling, programFromStacks } from '../blockly/workspace';
import { stackFromXml, stacksFromXml } from '../blockly/xml';
import { quote } from '../quote';
import { childElements } from '../xml';
import type { Report } from './report';

export interface Toolbox {
  readonly toolbox: readonly BlockType[];
  readonly limits: Readonly<Partial<Record<BlockType, number>>>;
}

export interface SectionProgram {
  readonly program: Program;
  /** The types of all its blocks, the loose ones too. */
  readonly types: readonly BlockType[];
  readonly looseTypes: readonly BlockType[];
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
    const stacks = section ? stacksFromXml(section) : [];
    const { program, notes } = programFromStacks(stacks, 'code.org');
    for (const { kind, count } of notes)
      report('left out', `${count} ${kind} block${count > 1 ? 's' : ''} in the ${name}.`);
    const types = stacks.flatMap(blocksWithin).flatMap((block) => typeOf(block) ?? []);
    const looseTypes = BLOCK_TYPES.filter(
      (type) => types.filter((other) => other === type).length > countOf(program, type),
    );
    return { program, types, looseTypes };
  };
  return orRefusal(read, (reason) => {
    report('left out', `The ${name}, which Clew cannot read. ${reason}`);
    return { program: [], types: [], looseTypes: [] };
  });
}

export function readToolbox(section: XmlElement | undefined, report: Report): Toolbox {
  // Code.org counts by its own block type, so the two turns share one limit and the four compass moves have one each.
  const caps = new Map<BlockType, Map<string, number>>();
  for (const element of section ? toolboxEntries(section) : []) {
    const blocks = orRefusal(
      () => blocksWithin(stackFromXml(element)),
      (reason) => (report('left out', `A block of the toolbox. ${reason}`), []),
    );
    blocks.forEach((block, index) => {
      const type = typeOf(block);
      if (!type) {
        if (!isWhenRun(block.type))
          report(
            'left out',
            `The toolbox’s ${quote([block.type, ...block.fields.values()].join(' '))}, which Clew does not have.`,
          );
        return;
      }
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
      .filter(({ head }) => !caps.has(head.type))) {
      report('left out', `“${head.type}”, which the toolbox offers only in the dropdown of “${type}”.`);
    }
  }
  return { toolbox: BLOCK_TYPES.filter((type) => caps.has(type)), limits };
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
