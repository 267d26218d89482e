import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { UNSET, type Head } from '../../language/blocks';
import { definitionsOf, mainOf } from '../../language/functions';
import { refuseOversized, sizeOf, type Program } from '../../language/program';
import type { Rules } from '../../language/run';
import { quote } from '../../quote';
import { readXml } from '../xml';
import { fieldsFor } from './heads';
import { NUMBER_BLOCK, PROCEDURE, SOCKET_REPEAT, WHEN_RUN, bodyInputsOf, type Dialect } from './names';
import { spell, type Naming } from './spellings';
import { LOCK_ATTRIBUTES, readLocks, type SavedBlock, type Stack } from './stack';
import { readMutation } from './xml';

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
  extraState?: { name: string };
  inputs?: Record<string, { block: BlockState }>;
  next?: { block: BlockState };
}

/** A block with nothing in its bodies. */
export interface NewBlockState {
  type: string;
  fields?: Record<string, string>;
  extraState?: { name: string };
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
/** In pixels: where definitions lie beside the main program, and the most height that a block takes. */
const DEFINITIONS_X = 420;
const BLOCK_HEIGHT = 60;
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
    ...readExtraState(state.extraState),
    x: typeof state.x === 'number' ? state.x : 0,
    y: typeof state.y === 'number' ? state.y : 0,
  };
}

/** A block that has no JSON form of its mutation saves the XML. */
function readExtraState(saved: unknown): Pick<SavedBlock, 'mutationName' | 'hasParameters'> {
  if (typeof saved === 'string') return saved.startsWith('<') ? readMutation(readXml(saved)) : {};
  const { name, params } = (saved ?? {}) as Fields;
  return {
    mutationName: typeof name === 'string' ? name : undefined,
    hasParameters: Array.isArray(params) && params.length > 0,
  };
}

/** Code.org's dropdowns save themselves as a piece of XML, even in JSON. */
function fieldText(value: unknown): string {
  if (typeof value === 'object' && value !== null) return '{…}';
  return (
    /^<(?:field|title)\b[^>]*>([^<]*)<\/\w+>$/
      .exec(String(value))?.[1]
      .replace('&lt;', '<')
      .replace('&gt;', '>') ?? String(value)
  );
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

const toNaming = (naming: Dialect | Naming): Naming =>
  typeof naming === 'string' ? { dialect: naming } : naming;

/**
 * A workspace for `Blockly.serialization.workspaces.load`: the main program, then each function as a stack
 * of its own. Only Code.org's rules have “when run”.
 */
export function toBlocklyJson(
  program: Program,
  rules: Rules = 'code.org',
  naming: Dialect | Naming = 'clew',
): WorkspaceState {
  const first = toBlockState(mainOf(program), naming);
  const top =
    rules === 'code.org'
      ? {
          type: WHEN_RUN[toNaming(naming).dialect],
          deletable: false,
          movable: false,
          ...(first && { next: { block: first } }),
        }
      : first;
  const blocks: BlockState[] = top ? [{ ...top, x: MARGIN, y: MARGIN }] : [];
  let y = MARGIN;
  for (const definition of definitionsOf(program)) {
    blocks.push({ ...(toBlockState([definition], naming) as BlockState), x: DEFINITIONS_X, y });
    y += MARGIN + BLOCK_HEIGHT * sizeOf([definition]);
  }
  return { blocks: { languageVersion: 0, blocks } };
}

/** For `Blockly.serialization.blocks.append`. */
export function toNewBlock(head: Head, naming: Naming): NewBlockState {
  const state = toHeadState(head, naming);
  if (state.type !== SOCKET_REPEAT) return state;
  const shadow = { type: NUMBER_BLOCK.type, fields: { [NUMBER_BLOCK.field]: String(head.field) } };
  return { type: state.type, ...(head.field !== UNSET && { inputs: { TIMES: { shadow } } }) };
}

function toHeadState(head: Head, naming: Naming): Pick<BlockState, 'type' | 'fields' | 'extraState'> {
  const spelling = spell(head, naming);
  const { type } = spelling;
  if (type === PROCEDURE.call) return { type, extraState: { name: String(head.field) } };
  return spelling.field ? { type, fields: fieldsFor(head, spelling) } : { type };
}

/** One stack, or undefined for the empty program. */
export function toBlockState(program: Program, naming: Dialect | Naming = 'clew'): BlockState | undefined {
  return program.reduceRight<BlockState | undefined>((next, block) => {
    const state: BlockState = toHeadState(block, toNaming(naming));
    if (block.id !== undefined) state.id = block.id;
    for (const lock of block.locks ?? []) state[LOCK_ATTRIBUTES[lock]] = false;
    block.bodies.forEach((body, index) => {
      const first = toBlockState(body, naming);
      if (first) state.inputs = { ...state.inputs, [bodyInputsOf(state.type)[index]]: { block: first } };
    });
    if (next) state.next = { block: next };
    return state;
  }, undefined);
}
