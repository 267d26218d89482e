import { changesOf, withEachId, type Change } from '../edits/changes';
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
import { blockAt, indexOf, listBlocks, parentAt, type Path, type Program } from '../language/program';
import type { Messages } from '../wording/catalogue';
import { functionWords } from '../wording/names';
import type { World } from '../world/world';
import type { Blocks, HintEdit, HintStep, NewBlock, Place } from './api';

/** What is known of the caller's editor. */
export interface Host {
  readonly world: World;
  readonly messages: Messages;
  readonly blockTypes: readonly string[];
  readonly saved: readonly Pick<SavedBlock, 'type' | 'id' | 'fields' | 'isDisabled'>[];
}

export function addressStep(
  program: Program,
  edits: readonly Edit[],
  host: Host,
): Pick<HintStep, 'changes' | 'edits' | 'hasIds'> {
  return {
    changes: changesOf(program, edits).map((change) => addressChange(program, change, host)),
    ...addressInTurn(program, edits, host),
  };
}

function addressChange(
  program: Program,
  { kind, paths, blocks, definition, gap }: Change,
  host: Host,
): HintEdit {
  const isApart = blocks.some(isDefinition);
  return {
    kind,
    ...address(program, paths),
    ...(blocks.length > 0 && { block: nameStack(blocks, host) }),
    ...(definition && { definition: nameStack([definition], host) }),
    ...(gap && { place: isApart ? { connection: 'apart', path: gap } : namePlace(program, gap, host) }),
  };
}

function nameStack([first, ...rest]: Program, host: Host): NewBlock {
  const named = nameBlock(first, host, first.id);
  const names = bodyInputsOf(named.type);
  const bodies = first.bodies.flatMap((body, index) =>
    body.length > 0 ? [[names[index], { block: nameStack(body, host) }] as const] : [],
  );
  return {
    ...named,
    ...(bodies.length > 0 && { inputs: { ...named.inputs, ...Object.fromEntries(bodies) } }),
    ...(rest.length > 0 && { next: { block: nameStack(rest, host) } }),
  };
}

/** Each new block gets an id that the caller's blocks do not have. One whose field changes keeps its own. */
function addressInTurn(
  from: Program,
  edits: readonly Edit[],
  host: Host,
): Pick<HintStep, 'edits' | 'hasIds'> {
  const saved = [...host.saved];
  const withId = (block: NewBlock, keptId?: string): NewBlock => {
    let id = keptId;
    for (let number = 1; id === undefined; number++)
      if (!saved.some((other) => other.id === `clew-${number}`)) id = `clew-${number}`;
    saved.unshift({ type: block.type, id, fields: new Map(), isDisabled: false });
    return { ...block, id };
  };
  let program = from;
  let hasIds = saved.length > 0;
  const addressed = edits.map((edit): HintEdit => {
    const ids = listBlocks(program).map(({ block }) => block.id);
    hasIds &&= !ids.includes(undefined) && new Set(ids).size === ids.length;
    const named = addressEdit(program, edit, { ...host, saved });
    const [changedId] = edit.kind === 'change' ? named.blockIds : [];
    const keepsType = saved.some(({ id, type }) => id === changedId && type === named.block?.type);
    const block =
      named.block && withId(named.block, keepsType && !named.block.extraState ? changedId : undefined);
    const definition = named.definition && withId(named.definition);
    program = withEachId(applyEdit(program, edit), (one) => {
      if (!hasIds || (one.id !== undefined && one.id !== changedId)) return one.id;
      return ((isDefinition(one) && definition) || block)?.id;
    });
    return { ...named, ...(block && { block }), ...(definition && { definition }) };
  });
  return { edits: addressed, hasIds };
}

export function addressEdit(program: Program, edit: Edit, host: Host): HintEdit {
  const { at, kind } = edit;
  const touched = address(
    program,
    Array.from({ length: touchedCount(edit) }, (_, index) => at.with(-1, indexOf(at) + index)),
  );
  const changed = kind === 'change' ? touched.blockIds.at(0) : undefined;
  const called = kind === 'reuse' ? edit.head : kind === 'inline' ? blockAt(program, at) : undefined;
  const isApart = kind === 'add' && isDefinition(edit.head);
  const gap = kind === 'add' ? at : kind === 'move' ? edit.to : undefined;
  return {
    kind,
    ...touched,
    ...('head' in edit && { block: nameBlock(edit.head, host, changed) }),
    ...(kind === 'extract' && { definition: nameBlock({ ...edit.head, type: 'function' }, host) }),
    ...(called && { function: address(program, [[findDefinition(program, called.field)]]) }),
    ...(gap && { place: isApart ? { connection: 'apart', path: gap } : namePlace(program, gap, host) }),
  };
}

export function address(program: Program, paths: readonly Path[]): Blocks {
  return { blockIds: [...new Set(paths.flatMap((path) => blockAt(program, path)?.id ?? []))], paths };
}

/** The caller's block with this id keeps its type if it can. With nothing to go by, the names are Code.org's, which Blockly Games shares. */
function nameBlock(head: Head, host: Host, id?: string): NewBlock {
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

function namePlace(program: Program, path: Path, { saved }: Host): Place {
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
