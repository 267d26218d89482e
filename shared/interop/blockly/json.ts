import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { UNSET, type Head } from '../../language/blocks';
import { refuseOversized, type Program } from '../../language/program';
import type { Rules } from '../../language/run';
import { quote } from '../../quote';
import { BODY_INPUTS, NUMBER_BLOCK, SOCKET_REPEAT, WHEN_RUN, spell, type Dialect } from './names';
import { LOCK_ATTRIBUTES, readLocks, type SavedBlock, type Stack } from './stack';

/** A block as `Blockly.serialization.blocks` saves it. */
export interface BlockState {
  type: string;
  id?: string;
  x?: number;
  y?: number;
  deletable?: boolean;
  movable?: boolean;
  editable?: boolean;
  data?: string;
  fields?: Record<string, string>;
  inputs?: Record<string, { block: BlockState }>;
  next?: { block: BlockState };
}

/** A block with nothing in its bodies. */
export interface NewBlockState {
  type: string;
  fields?: Record<string, string>;
  inputs?: Record<string, { shadow: NewBlockState }>;
}

export interface WorkspaceState {
  blocks: { languageVersion: 0; blocks: BlockState[] };
}

type Fields = Readonly<Record<string, unknown>>;

/** What a workspace with no blocks may still save. */
const KEYS_WITHOUT_CODE = ['variables', 'workspaceComments', 'procedures', 'backpack'];
/** Any other object in a block is likely one of these misspelt, and skipping it would change the program. */
const KEYS_WITH_OBJECTS = ['next', 'inputs', 'fields', 'extraState', 'icons', 'disabledReasons'];
const MARGIN = 20;
/** Loose blocks do not count towards a program's limit, but an object that holds itself must end somewhere. */
const LONGEST_STACK = 100 * LIMITS.programBlocks;

/** Takes a saved workspace, its `blocks` part, a list of stacks, or one stack. */
export function stacksFromJson(saved: unknown): Stack[] {
  if (Array.isArray(saved)) return saved.map((first) => readStack(first, 0));
  const state = asObject(saved, 'A saved workspace');
  if ('type' in state) return [readStack(state, 0)];
  if ('blocks' in state) {
    const list = Array.isArray(state.blocks) ? state.blocks : asObject(state.blocks, '“blocks”').blocks;
    if (Array.isArray(list)) return stacksFromJson(list);
  } else if (Object.keys(state).every((key) => KEYS_WITHOUT_CODE.includes(key))) {
    return [];
  }
  throw new InputError('This JSON is not a Blockly workspace: it has no list of “blocks”.');
}

function readStack(first: unknown, depth: number): Stack {
  const stack: SavedBlock[] = [];
  for (let saved = first; saved !== undefined;) {
    refuseOversized(stack.length > LONGEST_STACK ? stack.length : 0, depth);
    const state = asObject(saved, 'A block');
    stack.push(readBlock(state, depth));
    saved = blockIn(state.next, 'next');
  }
  return stack;
}

function readBlock(state: Fields, depth: number): SavedBlock {
  if (typeof state.type !== 'string') throw new InputError('A block has no type.');
  const unknown = Object.keys(state).find(
    (key) => !KEYS_WITH_OBJECTS.includes(key) && typeof (state[key] ?? 0) === 'object',
  );
  if (unknown !== undefined) throw new InputError(`A block has no part called ${quote(unknown)}.`);
  const entries = (key: string): [string, unknown][] =>
    Object.entries(asObject(state[key] ?? {}, quote(key)));
  return {
    type: state.type,
    id: typeof state.id === 'string' ? state.id : undefined,
    fields: new Map(entries('fields').map(([name, value]) => [name, fieldText(value)])),
    inputs: new Map(
      entries('inputs').map(([name, input]) => [name, readStack(blockIn(input, name), depth + 1)]),
    ),
    isDisabled:
      state.enabled === false || (Array.isArray(state.disabledReasons) && state.disabledReasons.length > 0),
    locks: readLocks((name) => state[name] === false),
    x: typeof state.x === 'number' ? state.x : 0,
    y: typeof state.y === 'number' ? state.y : 0,
  };
}

/** Code.org's dropdowns save themselves as a piece of XML, even in JSON. */
function fieldText(value: unknown): string {
  if (typeof value === 'object' && value !== null) return '{…}';
  return /^<(?:field|title)\b[^>]*>([^<]*)<\/\w+>$/.exec(String(value))?.[1] ?? String(value);
}

/** A real block covers a shadow. */
function blockIn(connection: unknown, name: string): unknown {
  const { block, shadow, ...rest } = asObject(connection ?? {}, quote(name));
  if (Object.keys(rest).length > 0) throw new InputError(`${quote(name)} must hold its block under “block”.`);
  return block ?? shadow ?? undefined;
}

function asObject(value: unknown, what: string): Fields {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Fields;
  throw new InputError(`${what} must be a JSON object.`);
}

/** A workspace for `Blockly.serialization.workspaces.load`. Only Code.org's rules have “when run”. */
export function toBlocklyJson(
  program: Program,
  rules: Rules = 'code.org',
  dialect: Dialect = 'clew',
): WorkspaceState {
  const first = toBlockState(program, dialect);
  const top =
    rules === 'code.org'
      ? {
          type: WHEN_RUN[dialect],
          deletable: false,
          movable: false,
          ...(first && { next: { block: first } }),
        }
      : first;
  return { blocks: { languageVersion: 0, blocks: top ? [{ ...top, x: MARGIN, y: MARGIN }] : [] } };
}

/** For `Blockly.serialization.blocks.append`, as the first `preferred` block type that fits. */
export function toNewBlock(head: Head, dialect: Dialect, preferred: readonly string[] = []): NewBlockState {
  const { type, field } = spell(head, dialect, preferred);
  if (!field) return { type };
  if (type !== SOCKET_REPEAT) return { type, fields: { [field.name]: field.value } };
  const shadow = { type: NUMBER_BLOCK.type, fields: { [NUMBER_BLOCK.field]: field.value } };
  return head.field === UNSET ? { type } : { type, inputs: { [field.name]: { shadow } } };
}

/** One stack, or undefined for the empty program. */
export function toBlockState(program: Program, dialect: Dialect = 'clew'): BlockState | undefined {
  return program.reduceRight<BlockState | undefined>((next, block) => {
    const { type, field } = spell(block, dialect);
    const state: BlockState = { type };
    if (block.id !== undefined) state.id = block.id;
    for (const lock of block.locks ?? []) state[LOCK_ATTRIBUTES[lock]] = false;
    if (field) state.fields = { [field.name]: field.value };
    block.bodies.forEach((body, index) => {
      const first = toBlockState(body, dialect);
      if (first) state.inputs = { ...state.inputs, [BODY_INPUTS[index]]: { block: first } };
    });
    if (next) state.next = { block: next };
    return state;
  }, undefined);
}
