import type { XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../../errors';
import { refuseOversized } from '../../language/program';
import { quote } from '../../quote';
import { childElements } from '../xml';
import { readLocks, type SavedBlock, type Stack } from './stack';

const BLOCK_TAGS = ['block', 'shadow'];
const TAGS_WITHOUT_CODE = ['comment', 'data', 'mutation', 'variables'];

/** The stacks in an `<xml>` element, or in another that holds blocks directly. */
export function stacksFromXml(workspace: XmlElement): Stack[] {
  refuseOtherTags(workspace, [...BLOCK_TAGS, ...TAGS_WITHOUT_CODE]);
  return childElements(workspace, ...BLOCK_TAGS).map((element) => stackFromXml(element));
}

export function stackFromXml(first: XmlElement | undefined, depth = 0): Stack {
  const stack: SavedBlock[] = [];
  for (let element = first; element;) {
    refuseOversized(0, depth);
    stack.push(readBlock(element, depth));
    const [next, another] = childElements(element, 'next');
    if (another) throw new InputError('A block has more than one <next>.');
    element = next && blockIn(next);
  }
  return stack;
}

function readBlock(element: XmlElement, depth: number): SavedBlock {
  refuseOtherTags(element, ['field', 'title', 'statement', 'value', 'next', ...TAGS_WITHOUT_CODE]);
  const { attributes } = element;
  if (!attributes.type) throw new InputError('A block has no type.');
  const fields = childElements(element, 'field', 'title');
  const says = (name: string, value: string): boolean => attributes[name]?.trim().toLowerCase() === value;
  return {
    type: attributes.type.trim(),
    id: attributes.id,
    fields: byName(fields, fieldText),
    inputs: byName(childElements(element, 'statement', 'value'), (input) =>
      stackFromXml(blockIn(input), depth + 1),
    ),
    isDisabled: says('disabled', 'true') || Boolean(attributes['disabled-reasons']),
    locks: readLocks(
      (name) => says(name, 'false') || (name === 'movable' && says('can_disconnect_from_parent', 'false')),
    ),
    isClosedBelow: says('next_connection_disabled', 'true'),
    ...readMutation(childElements(element, 'mutation').at(0)),
    config: fields[0]?.attributes.config,
    x: Number(attributes.x) || 0,
    y: Number(attributes.y) || 0,
  };
}

export function readMutation(mutation?: XmlElement): Pick<SavedBlock, 'mutationName' | 'hasParameters'> {
  if (!mutation) return {};
  return { mutationName: mutation.attributes.name, hasParameters: childElements(mutation, 'arg').length > 0 };
}

function fieldText(field: XmlElement): string {
  if (childElements(field).length > 0) throw new InputError(`A <${field.name}> holds a tag, not only text.`);
  return field.text;
}

function byName<T>(elements: readonly XmlElement[], read: (element: XmlElement) => T): Map<string, T> {
  const found = new Map<string, T>();
  for (const element of elements) {
    const name = element.attributes.name ?? '';
    if (found.has(name)) throw new InputError(`A block has ${quote(name)} twice.`);
    found.set(name, read(element));
  }
  return found;
}

/** A real block covers a shadow. */
function blockIn(connection: XmlElement): XmlElement | undefined {
  refuseOtherTags(connection, BLOCK_TAGS);
  const [block, another] = childElements(connection, 'block');
  if (another) throw new InputError(`A <${connection.name}> holds two blocks. Join them with <next>.`);
  return block ?? childElements(connection, 'shadow')[0];
}

/** Skipping what is not understood would drop blocks without a word. */
function refuseOtherTags(element: XmlElement, allowed: readonly string[]): void {
  const other = childElements(element).find(({ name }) => !allowed.includes(name));
  if (other) throw new InputError(`The tag ${quote(other.name)} does not belong in <${element.name}>.`);
  if (element.children.some((node) => node.type === 'text' && (node as XmlElement).text.trim() !== '')) {
    throw new InputError(`There is stray text in <${element.name}>.`);
  }
}
