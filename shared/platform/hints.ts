import { touchedCount, type Edit } from '../edits/edit';
import { toNewBlock } from '../interop/blockly/json';
import { PROCEDURE, bodyInputsOf, isWhenRun, WHEN_RUN } from '../interop/blockly/names';
import { spellingsOf } from '../interop/blockly/spellings';
import { blocksWithin, type SavedBlock } from '../interop/blockly/stack';
import { programFromStacks } from '../interop/blockly/workspace';
import { readProgram, readStacks } from '../interop/read-program';
import type { Hinter } from '../hints/hinter';
import type { Head } from '../language/blocks';
import {
  countDefinitions,
  findDefinition,
  isCall,
  isDefinition,
  tidyFunctionName,
} from '../language/functions';
import { blockAt, indexOf, parentAt, type Path, type Program } from '../language/program';
import { NOTHING, type Grid } from '../world/grid';
import type { World } from '../world/world';
import { answerRead, orErrorAnswer } from './answer-input';
import type {
  Blocks,
  FailedGrid,
  HintAnswer,
  HintEdit,
  HintOptions,
  NewBlock,
  Place,
  ProgramInput,
} from './api';

/** What is known of the caller's editor. */
interface Host {
  readonly world: World;
  readonly blockTypes: readonly string[];
  readonly saved: readonly SavedBlock[];
}

/** The hinter's answer, addressed by the caller's own block ids and block names. */
export function answerWorkspace(
  hinter: Hinter,
  input: ProgramInput,
  { blockTypes = [] }: HintOptions = {},
): HintAnswer {
  return orErrorAnswer((): HintAnswer => {
    const { rules, world, grids } = hinter.task;
    const stacks = readStacks(input);
    const read = stacks ? programFromStacks(stacks, rules, world) : readProgram(input, rules);
    const answer = answerRead(hinter, read);
    if (answer.status !== 'hint') return answer;
    return {
      status: 'hint',
      next: answer.next,
      message: answer.message,
      stages: answer.stages.map(({ kind, text, blocks, cells, grid }) => ({
        kind,
        text,
        ...address(read.program, blocks),
        cells,
        ...(grid !== undefined && { grid: describeGrid(grids[grid]) }),
      })),
      edit: addressEdit(read.program, answer.edit, {
        world,
        blockTypes,
        saved: (stacks ?? []).flatMap(blocksWithin),
      }),
    };
  });
}

function describeGrid({ index, drawing, items }: Grid): FailedGrid {
  const present = items.filter(({ kind }) => kind !== NOTHING);
  return { index, drawing, items: present.map(({ x, y, kind, amount }) => ({ x, y, kind, amount })) };
}

function addressEdit(program: Program, edit: Edit, host: Host): HintEdit {
  const { at, kind } = edit;
  const touched = address(
    program,
    Array.from({ length: touchedCount(edit) }, (_, index) => at.with(-1, indexOf(at) + index)),
  );
  // A block whose field changes keeps its type.
  const changed = kind === 'change' ? host.saved.find(({ id }) => id === touched.blockIds[0]) : undefined;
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

function address(program: Program, paths: readonly Path[]): Blocks {
  return { blockIds: [...new Set(paths.flatMap((path) => blockAt(program, path)?.id ?? []))], paths };
}

/** With nothing to go by, the names are Code.org's, which Blockly Games shares. */
function nameBlock(head: Head, { world, blockTypes, saved }: Host, changed?: SavedBlock): NewBlock {
  const preferred = [...(changed ? [changed.type] : []), ...blockTypes, ...saved.map(({ type }) => type)];
  const usesClewNames = preferred.some(
    (name) => name === WHEN_RUN.clew || spellingsOf(name)[0]?.dialect === 'clew',
  );
  const named = isCall(head) ? { ...head, field: nameAsTyped(head, saved) } : head;
  return toNewBlock(named, { dialect: usesClewNames ? 'clew' : 'code.org', world, preferred });
}

/** A call has its function's name with the learner's own capitals. */
function nameAsTyped({ field }: Head, saved: readonly SavedBlock[]): Head['field'] {
  return (
    saved
      .filter(({ type, isDisabled }) => type === PROCEDURE.definition && !isDisabled)
      .map(({ fields }) => fields.get(PROCEDURE.field) ?? '')
      .find((typed) => tidyFunctionName(typed) === field) ?? field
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
