import { changesOf, withEachId, type Change } from '../edits/changes';
import type { HintStep as Step } from '../hints/answer';
import { applyEdit, touchedCount, type Edit } from '../language/edit';
import { toNewBlock } from '../interop/blockly/json';
import { PROCEDURE, bodyInputsOf, isWhenRun, WHEN_RUN } from '../interop/blockly/names';
import { spellingsOf } from '../interop/blockly/spellings';
import type { SavedBlock } from '../interop/blockly/stack';
import type { Head } from '../language/blocks';
import {
  countDefinitions,
  findDefinition,
  isCall,
  isDefinition,
  tidyFunctionName,
} from '../language/functions';
import {
  blockAt,
  indexOf,
  listBlocks,
  parentAt,
  type Block,
  type Path,
  type Program,
} from '../language/program';
import type { Messages } from '../wording/catalogue';
import { functionWords } from '../wording/names';
import type { World } from '../world/world';
import type { Blocks, HintEdit, HintStep, NewBlock, Place } from './api';

/** What is known of the caller's editor. */
interface Host {
  readonly world: World;
  readonly messages: Messages;
  readonly blockTypes: readonly string[];
  readonly saved: readonly Pick<SavedBlock, 'type' | 'id' | 'fields' | 'isDisabled'>[];
}

/** Optional fields are set one by one, since spreading them in would take longer than the hint itself. */
export type Unfinished<T> = { -readonly [Key in keyof T]: T[Key] };

export function addressStep(program: Program, { to, reason, edits }: Step, host: Host): HintStep {
  const changes = changesOf(program, edits).map((change) => addressChange(program, change, host));
  const inTurn = addressInTurn(program, edits, host);
  return { to, reason, changes, edits: inTurn.edits, hasIds: inTurn.hasIds };
}

function addressChange(program: Program, change: Change, host: Host): HintEdit {
  const { kind, blocks, definition, gap } = change;
  const { blockIds, paths } = address(program, change.paths);
  const named: Unfinished<HintEdit> = { kind, blockIds, paths };
  if (blocks.length > 0) named.block = nameStack(blocks, host);
  if (definition) named.definition = nameStack([definition], host);
  if (gap) named.place = namePlace(program, gap, blocks.some(isDefinition), host);
  return named;
}

function nameStack([first, ...rest]: Program, host: Host): NewBlock {
  const named = nameBlock(first, host, first.id);
  const inputs = bodyInputsOf(named.type);
  for (const [index, body] of first.bodies.entries())
    if (body.length > 0)
      named.inputs = { ...named.inputs, [inputs[index]]: { block: nameStack(body, host) } };
  if (rest.length > 0) named.next = { block: nameStack(rest, host) };
  return named;
}

/** Each new block gets an id that the caller's blocks do not have. One whose field changes keeps its own. */
function addressInTurn(
  from: Program,
  edits: readonly Edit[],
  host: Host,
): Pick<HintStep, 'edits' | 'hasIds'> {
  const saved = [...host.saved];
  const unusedId = (): string => {
    let number = 1;
    while (saved.some(({ id }) => id === `clew-${number}`)) number++;
    return `clew-${number}`;
  };
  const withId = (block: NewBlock, id: string): NewBlock => {
    saved.unshift({ type: block.type, id, fields: new Map(), isDisabled: false });
    return { id, ...block };
  };
  let program = from;
  let hasIds = saved.length > 0;
  const addressed = edits.map((edit): HintEdit => {
    hasIds &&= hasOwnIds(program);
    const named = addressEdit(program, edit, { ...host, saved });
    const { block, definition } = named;
    const changedId = edit.kind === 'change' ? named.blockIds.at(0) : undefined;
    const keepsId =
      !block?.extraState && saved.some(({ id, type }) => id === changedId && type === block?.type);
    if (block) named.block = withId(block, (keepsId ? changedId : undefined) ?? unusedId());
    if (definition) named.definition = withId(definition, unusedId());
    const idAfter = (one: Block): string | undefined => {
      if (one.id !== undefined && one.id !== changedId) return one.id;
      return (definition && isDefinition(one) ? named.definition : named.block)?.id;
    };
    program = applyEdit(program, edit);
    if (hasIds) program = withEachId(program, idAfter);
    return named;
  });
  return { edits: addressed, hasIds };
}

function hasOwnIds(program: Program): boolean {
  const ids = listBlocks(program).map(({ block }) => block.id);
  return !ids.includes(undefined) && new Set(ids).size === ids.length;
}

export function addressEdit(program: Program, edit: Edit, host: Host): Unfinished<HintEdit> {
  const { at, kind } = edit;
  const touched: Path[] = [];
  for (let index = 0; index < touchedCount(edit); index++) touched.push(at.with(-1, indexOf(at) + index));
  const { blockIds, paths } = address(program, touched);
  const named: Unfinished<HintEdit> = { kind, blockIds, paths };
  if ('head' in edit)
    named.block = nameBlock(edit.head, host, kind === 'change' ? blockIds.at(0) : undefined);
  if (kind === 'extract') named.definition = nameBlock({ ...edit.head, type: 'function' }, host);
  const called = kind === 'reuse' ? edit.head : kind === 'inline' ? blockAt(program, at) : undefined;
  if (called) named.function = address(program, [[findDefinition(program, called.field)]]);
  if (kind === 'add') named.place = namePlace(program, at, isDefinition(edit.head), host);
  if (kind === 'move') named.place = namePlace(program, edit.to, false, host);
  return named;
}

/** The paths are copies, since the hinter remembers its own and a caller may change these. */
export function address(program: Program, paths: readonly Path[]): Blocks {
  const ids = paths.map((path) => blockAt(program, path)?.id).filter((id) => id !== undefined);
  return { blockIds: [...new Set(ids)], paths: paths.map((path) => [...path]) };
}

/** The caller's block with this id keeps its type if it can. With nothing to go by, the names are Code.org's, which Blockly Games shares. */
function nameBlock(head: Head, host: Host, id?: string): Unfinished<NewBlock> {
  const { world, blockTypes, saved } = host;
  const own = saved.filter((block) => id !== undefined && block.id === id);
  const preferred = [...own.map(({ type }) => type), ...blockTypes, ...saved.map(({ type }) => type)];
  const usesClewNames = preferred.some(
    (name) => name === WHEN_RUN.clew || spellingsOf(name)[0]?.dialect === 'clew',
  );
  const named = isCall(head) || isDefinition(head) ? { ...head, field: nameAsTyped(head, host) } : head;
  return toNewBlock(named, { dialect: usesClewNames ? 'clew' : 'code.org', world, preferred });
}

/** A function's name with the learner's own capitals, or a new one in the learner's language. */
function nameAsTyped({ field }: Head, { saved, messages }: Host): Head['field'] {
  return (
    saved
      .filter(({ type, isDisabled }) => type === PROCEDURE.definition && !isDisabled)
      .map(({ fields }) => fields.get(PROCEDURE.field) ?? '')
      .find((typed) => tidyFunctionName(typed) === field) ?? functionWords(messages, String(field))
  );
}

function namePlace(program: Program, gap: Path, isApart: boolean, { saved }: Host): Place {
  const path = [...gap];
  if (isApart) return { connection: 'apart', path };
  const by = (connection: Place['connection'], block?: { readonly id?: string }): Place =>
    block?.id === undefined ? { connection, path } : { connection, blockId: block.id, path };
  const first = path.length > 1 ? 0 : countDefinitions(program);
  if (indexOf(path) > first) return by('next', blockAt(program, path.with(-1, indexOf(path) - 1)));
  const parent = parentAt(program, path);
  if (parent) {
    const type = saved.find(({ id }) => id !== undefined && id === parent.id)?.type;
    const inputs = bodyInputsOf(type ?? (isDefinition(parent) ? PROCEDURE.definition : ''));
    return by(inputs[path[path.length - 2]], parent);
  }
  const whenRun = saved.find(({ type }) => isWhenRun(type));
  return by(whenRun ? 'next' : 'top', whenRun);
}
