import { recordUnlessEmpty } from '../../../shared/collections';
import { nameOfHead, readBlockName } from '../../../shared/language/block-names';
import { BLOCKS, blockTypesOf, headsOf, type BlockType } from '../../../shared/language/blocks';
import type { TaskFile } from '../../../shared/task/task-file';
import { withTick } from '../ui/ticks';
import { worldOf } from '../world';

export type Blocks = Pick<TaskFile, 'world' | 'toolbox' | 'limits'>;

const typeOf = (name: string): BlockType => readBlockName(name).type;
const namesIn = ({ toolbox, limits = {} }: Blocks): string[] => [...toolbox, ...Object.keys(limits)];

/** The world's kinds of block, and any other that the file names, so that it can be taken out. */
export function listedTypes(file: Blocks): BlockType[] {
  return [...new Set([...blockTypesOf(worldOf(file)), ...namesIn(file).map(typeOf)])];
}

function usualChoices(file: Blocks, type: BlockType): string[] {
  const heads = headsOf(worldOf(file), type).filter(({ field }) => field !== null);
  return [...new Set(heads.map((head) => nameOfHead(head)))];
}

/** The single choices of a type, such as “move east”, with any other that the file names. */
export function choicesOf(file: Blocks, type: BlockType): string[] {
  const named = namesIn(file).filter((name) => name !== type && typeOf(name) === type);
  return [...new Set([...usualChoices(file, type), ...named])];
}

export function isTypeOffered({ toolbox }: Blocks, type: BlockType): boolean {
  return toolbox.some((name) => typeOf(name) === type);
}

export function offeredChoices(file: Blocks, type: BlockType): string[] {
  return choicesOf(file, type).filter((name) => file.toolbox.includes(type) || file.toolbox.includes(name));
}

export function offerType(file: Blocks, type: BlockType, isOffered: boolean): Partial<Blocks> {
  return {
    toolbox: withNames(file, type, isOffered ? [type] : []),
    limits: keepLimits(file, (name) => typeOf(name) !== type),
  };
}

/** With every choice ticked, the toolbox names the whole type. */
export function offerChoice(file: Blocks, choice: string, isOffered: boolean): Partial<Blocks> {
  const type = typeOf(choice);
  const wanted = withTick(choicesOf(file, type), offeredChoices(file, type), choice, isOffered);
  if (wanted.length === 0) return offerType(file, type, false);
  const usual = usualChoices(file, type);
  const isWhole = isOffered && usual.length > 0 && usual.every((name) => wanted.includes(name));
  return {
    toolbox: withNames(file, type, isWhole ? [type] : wanted),
    limits: keepLimits(file, (name) => name !== choice),
  };
}

export function withLimit(file: Blocks, name: string, most: number | undefined): Blocks['limits'] {
  return most === undefined ? keepLimits(file, (other) => other !== name) : { ...file.limits, [name]: most };
}

function keepLimits({ limits = {} }: Blocks, isKept: (name: string) => boolean): Blocks['limits'] {
  return recordUnlessEmpty(Object.entries(limits).filter(([name]) => isKept(name)));
}

function withNames(file: Blocks, type: BlockType, names: readonly string[]): string[] {
  return listedTypes(file).flatMap((other) =>
    other === type ? names : file.toolbox.filter((name) => typeOf(name) === other),
  );
}

/** A type's words in the picker. */
export function typeLabel(type: BlockType): string {
  const { label, fields, role, bodyCount } = BLOCKS[type];
  if (role === 'function') return 'define a function';
  if (role === 'call') return 'call a function';
  if (typeof fields === 'string') return label.replace('%', '…') + (bodyCount === 2 ? ' else' : '');
  return label.replace('%', fields.length > 2 ? `${fields.slice(0, 2).join(', ')}, …` : fields.join(' or '));
}

/** A choice's words in the picker. */
export function choiceLabel(name: string): string {
  return name.startsWith('if else ') ? `${name.replace('else ', '')} … else` : name;
}
