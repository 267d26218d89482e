import { blocksWithin } from '../interop/blockly/stack';
import { programFromStacks } from '../interop/blockly/workspace';
import { readProgram, readStacks } from '../interop/read-program';
import type { Hinter } from '../hints/hinter';
import type { Program } from '../language/program';
import type { Stage } from '../wording/stage';
import { NOTHING, type Grid } from '../world/grid';
import { address, addressEdit, addressStep, type Unfinished } from './address';
import { answerRead, orErrorAnswer, readPastPrograms } from './answer-input';
import type { FailedGrid, HintAnswer, HintOptions, HintStage, Marks, ProgramInput } from './api';

/** The hinter's answer, addressed by the caller's own block ids and block names. */
export function answerWorkspace(
  hinter: Hinter,
  input: ProgramInput,
  { blockTypes = [], history = [] }: HintOptions = {},
): HintAnswer {
  return orErrorAnswer((): HintAnswer => {
    const { rules, world, grids } = hinter.task;
    const stacks = readStacks(input);
    const read = stacks ? programFromStacks(stacks, rules, world) : readProgram(input, rules);
    const answer = answerRead(hinter, read, { history: readPastPrograms(hinter.task, history) });
    if (answer.status !== 'hint') return answer;
    const host = {
      world,
      messages: hinter.task.messages,
      blockTypes,
      saved: stacks?.flatMap(blocksWithin) ?? [],
    };
    return {
      status: 'hint',
      next: answer.next,
      message: answer.message,
      stages: answer.stages.map((stage) => addressStage(read.program, stage, grids)),
      edit: addressEdit(read.program, answer.edit, host),
      step: addressStep(read.program, answer.step, host),
    };
  });
}

function addressStage(program: Program, stage: Stage, grids: readonly Grid[]): HintStage {
  const { kind, text, grid, moment, repeats } = stage;
  const { blockIds, paths, cells } = addressMarks(program, stage);
  const named: Unfinished<HintStage> = { kind, text, blockIds, paths, cells };
  if (grid !== undefined) named.grid = describeGrid(grids[grid]);
  if (moment !== undefined) named.moment = moment;
  if (repeats) named.repeats = repeats.map((copy) => addressMarks(program, copy));
  return named;
}

function addressMarks(program: Program, { blocks, cells }: Pick<Stage, 'blocks' | 'cells'>): Marks {
  const { blockIds, paths } = address(program, blocks);
  return { blockIds, paths, cells: cells.map(({ x, y }) => ({ x, y })) };
}

function describeGrid({ index, drawing, items }: Grid): FailedGrid {
  const present = items.filter(({ kind }) => kind !== NOTHING);
  return { index, drawing, items: present.map(({ x, y, kind, amount }) => ({ x, y, kind, amount })) };
}
