import { touchedCount, type Edit } from '../edits/edit';
import { toNewBlock } from '../interop/blockly/json';
import { BODY_INPUTS, WHEN_RUN, isWhenRun, spellingsOf } from '../interop/blockly/names';
import { blocksWithin, type SavedBlock } from '../interop/blockly/stack';
import { programFromStacks } from '../interop/blockly/workspace';
import { readProgram, readStacks } from '../interop/read-program';
import type { Hinter } from '../hints/hinter';
import type { Head } from '../language/blocks';
import { blockAt, indexOf, parentAt, type Path, type Program } from '../language/program';
import { answerRead, orErrorAnswer } from './answer-input';
import type { Blocks, HintAnswer, HintEdit, HintOptions, NewBlock, Place, ProgramInput } from './api';

/** The hinter's answer, addressed by the caller's own block ids and block names. */
export function answerWorkspace(
  hinter: Hinter,
  input: ProgramInput,
  { blockTypes = [] }: HintOptions = {},
): HintAnswer {
  return orErrorAnswer((): HintAnswer => {
    const { rules } = hinter.task;
    const stacks = readStacks(input);
    const read = stacks ? programFromStacks(stacks, rules) : readProgram(input, rules);
    const answer = answerRead(hinter, read);
    if (answer.status !== 'hint') return answer;
    return {
      status: 'hint',
      next: answer.next,
      message: answer.message,
      stages: answer.stages.map(({ kind, text, blocks, cells }) => ({
        kind,
        text,
        ...address(read.program, blocks),
        cells,
      })),
      edit: addressEdit(read.program, answer.edit, (stacks ?? []).flatMap(blocksWithin), blockTypes),
    };
  });
}

function addressEdit(
  program: Program,
  edit: Edit,
  saved: readonly SavedBlock[],
  blockTypes: readonly string[],
): HintEdit {
  const { at, kind } = edit;
  const touched = address(
    program,
    Array.from({ length: touchedCount(edit) }, (_, index) => at.with(-1, indexOf(at) + index)),
  );
  const gap = kind === 'add' ? at : kind === 'move' ? edit.to : undefined;
  // A block whose field changes keeps its type.
  const changed = kind === 'change' ? saved.filter(({ id }) => id === touched.blockIds[0]) : [];
  const preferred = [...changed.map(({ type }) => type), ...blockTypes, ...saved.map(({ type }) => type)];
  return {
    kind,
    ...touched,
    ...('head' in edit && { block: nameBlock(edit.head, preferred) }),
    ...(gap && {
      place: namePlace(
        program,
        gap,
        saved.find(({ type }) => isWhenRun(type)),
      ),
    }),
  };
}

function address(program: Program, paths: readonly Path[]): Blocks {
  return { blockIds: paths.flatMap((path) => blockAt(program, path)?.id ?? []), paths };
}

/** With nothing to go by, the names are Code.org's, which Blockly Games shares. */
function nameBlock(head: Head, preferred: readonly string[]): NewBlock {
  const usesClewNames = preferred.some(
    (name) => name === WHEN_RUN.clew || spellingsOf(name)[0]?.dialect === 'clew',
  );
  return toNewBlock(head, usesClewNames ? 'clew' : 'code.org', preferred);
}

function namePlace(program: Program, path: Path, whenRun: SavedBlock | undefined): Place {
  const by = (connection: Place['connection'], block?: { readonly id?: string }): Place =>
    block?.id === undefined ? { connection, path } : { connection, blockId: block.id, path };
  if (indexOf(path) > 0) return by('next', blockAt(program, path.with(-1, indexOf(path) - 1)));
  if (path.length > 1) return by(BODY_INPUTS[path[path.length - 2]], parentAt(program, path));
  return by(whenRun ? 'next' : 'top', whenRun);
}
