import type { XmlElement } from '@rgrove/parse-xml';
import { sumOf } from '../../collections';
import { UNSET, type BlockType } from '../../language/blocks';
import { quote } from '../../quote';
import type { World } from '../../world/world';
import { isWhenRun } from '../blockly/names';
import { isValueBlock } from '../blockly/sockets';
import { spellingsOf } from '../blockly/spellings';
import { blocksWithin, type SavedBlock } from '../blockly/stack';
import { stackFromXml } from '../blockly/xml';
import { childElements } from '../xml';
import { choicesOfBlock, joinChoices, quoteNames, typeOfName } from './choices';
import { readOrLeaveOut, type Report } from './report';
import { fillBlanks, headOf } from './sections';
import { wholeNumber } from './settings';

export interface Toolbox {
  readonly toolbox: readonly string[];
  readonly limits: Readonly<Partial<Record<string, number>>>;
}

export interface SectionToolbox extends Toolbox {
  readonly repeats: readonly SavedBlock[];
}

/** Code.org limits by its own block type, so the two turns share one limit and each compass move has its own. */
interface Supply {
  readonly type: BlockType;
  readonly blocklyType: string;
  readonly choices: readonly string[];
  readonly most: number;
}

export function readToolbox(world: World, section: XmlElement | undefined, report: Report): SectionToolbox {
  const offers = new Map<string, Omit<Supply, 'most'>>();
  const caps = new Map<string, number>();
  const repeats: SavedBlock[] = [];
  const further: string[] = [];
  const holders = section ? withCategories(section) : [];
  for (const element of holders.flatMap((holder) => childElements(holder, 'block'))) {
    if (element.attributes.type === 'category') continue;
    const read = (): SavedBlock[] =>
      blocksWithin(fillBlanks(world, stackFromXml(element), 'toolbox', report));
    const blocks = readOrLeaveOut('A block of the toolbox', read, report) ?? [];
    blocks.forEach((block, index) => {
      const type = headOf(world, block)?.type;
      if (!type) return reportUnknown(block, report);
      if (spellingsOf(block.type, world)[0].timesSocket) {
        report('changed', `The toolbox’s ${quote(block.type)} became “repeat” and “${type}”, with no limit.`);
        further.push('repeat', type);
        repeats.push(block);
        return;
      }
      if (type === 'repeat') repeats.push(block);
      const limit = index === 0 ? readLimit(element.attributes.limit, type, report) : undefined;
      if (limit !== undefined) caps.set(block.type, limit);
      const choices = choicesOfBlock(world, block.type, type);
      offers.set(`${block.type} ${type}`, { type, blocklyType: block.type, choices });
    });
  }
  for (const custom of new Set(holders.flatMap(({ attributes }) => attributes.custom ?? []))) {
    if (custom === 'PROCEDURE') further.push('function');
    else report('left out', `The toolbox’s category ${quote(custom)}, which Clew does not have.`);
  }

  const all = [...offers.values()].map((offer) => ({
    ...offer,
    most: caps.get(offer.blocklyType) ?? Infinity,
  }));
  const toolbox = joinChoices(world, [...all.flatMap(({ choices }) => choices), ...further]);
  const types = toolbox.map(typeOfName);
  for (const { type, blocklyType } of all) {
    for (const { head } of spellingsOf(blocklyType, world)) {
      if (head.field !== UNSET && !types.includes(head.type))
        report('left out', `“${head.type}”, which the toolbox offers only in the dropdown of “${type}”.`);
    }
  }
  for (const [name, most] of caps) {
    const sharing = all.filter(({ blocklyType }) => blocklyType === name).map(({ type }) => type);
    if (sharing.length > 1)
      report('changed', `${quoteNames(sharing, ' and ')} shared a limit of ${most}. Now each has it.`);
  }
  const limits = [...new Set(types)].flatMap((type) => {
    const own = all.filter((supply) => supply.type === type);
    const names = toolbox.filter((name) => typeOfName(name) === type);
    const isFree = own.length === 0 || (type !== 'function' && further.includes(type));
    return isFree ? [] : toLimits(own, names.length === 1 ? names[0] : type, report);
  });
  return { toolbox, limits: Object.fromEntries(limits), repeats };
}

/** The tightest limits that allow all that Code.org does, for the blocks of one type. */
function toLimits(supplies: readonly Supply[], name: string, report: Report): [string, number][] {
  const capOf = (some: readonly Supply[]): number => sumOf(some, ({ most }) => most);
  const total = capOf(supplies);
  const whole: [string, number][] = total < Infinity ? [[name, total]] : [];
  const limited = supplies.filter(({ most }) => most < Infinity);
  if (supplies.length === 1 || limited.length === 0) return whole;

  const choices = [...new Set(supplies.flatMap((supply) => supply.choices))];
  const having = (choice: string): Supply[] => supplies.filter((supply) => supply.choices.includes(choice));
  const caps = choices.map((choice): [string, number] => [choice, capOf(having(choice))]);
  const isApart = limited.every(
    (supply) => supply.choices.length === 1 && having(supply.choices[0]).length === 1,
  );
  if (isApart) return caps.filter(([, most]) => most < Infinity);
  const each = caps.filter(([, most]) => most < total);
  const separately = each.map(([choice, most]) => `${most} on “${choice}”`);
  const became = [...whole.map(() => `one limit of ${total}`), ...separately].join(', ') || 'no limit';
  report('changed', `The separate limits on “${name}” blocks became ${became}.`);
  return [...whole, ...each];
}

function reportUnknown(block: SavedBlock, report: Report): void {
  if (isWhenRun(block.type) || isValueBlock(block)) return;
  const words = [block.type, ...block.fields.values()].join(' ').trim();
  report('left out', `The toolbox’s ${quote(words)}, which Clew does not have.`);
}

/** Categories are tags in newer levels, and blocks in older ones. */
function withCategories(toolbox: XmlElement): XmlElement[] {
  const holders = [toolbox];
  for (const holder of holders)
    for (const category of childElements(holder, 'category')) holders.push(category);
  return holders;
}

function readLimit(typed: string | undefined, type: BlockType, report: Report): number | undefined {
  const limit = wholeNumber(typed);
  if (limit === undefined && typed?.trim())
    report('left out', `The limit ${quote(typed)} on “${type}”, which is not a number.`);
  return limit;
}
