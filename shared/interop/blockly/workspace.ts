import { InputError } from '../../errors';
import { BLOCKS, UNSET, headText } from '../../language/blocks';
import { gatherFunctions } from '../../language/functions';
import { refuseMalformed, refuseOversized, type Block, type Program } from '../../language/program';
import type { Rules } from '../../language/run';
import { quote } from '../../quote';
import type { World } from '../../world/world';
import { readNumber, readSavedHead } from './heads';
import { COMMENT, bodyInputsOf, isWhenRun } from './names';
import { pluggedNumber, withTestAsField } from './sockets';
import { spellingsOf } from './spellings';
import { blocksWithin, type SavedBlock, type Stack } from './stack';

const NOTE_KINDS = ['loose', 'disabled', 'comment'] as const;

/** Blocks of one kind that are in the workspace, but are neither run nor counted. */
export interface Note {
  readonly kind: (typeof NOTE_KINDS)[number];
  readonly count: number;
  readonly blockIds: readonly string[];
}

export interface ReadProgram {
  readonly program: Program;
  readonly notes: readonly Note[];
}

/** Blockly runs stacks from the top down, along a line that is tilted by 3°. */
const TILT = Math.sin((3 * Math.PI) / 180);

/**
 * The program that runs: every function, and what hangs from “when run”, else the first other stack, or under
 * Blockly Games' rules all. With a world, only its blocks are known, and they mean what they mean there.
 */
export function programFromStacks(all: readonly Stack[], rules: Rules, world?: World): ReadProgram {
  const ignored: Record<Note['kind'], Stack[]> = { loose: [], disabled: [], comment: [] };
  const toProgram = (stack: Stack): Block[] => {
    const running = stack.filter((block) => {
      if (!runs(block)) ignored[block.type === COMMENT ? 'comment' : 'disabled'].push([block]);
      return runs(block);
    });
    refuseOversized(running.length, 0);
    if (running.some(isDefinition)) throw new InputError('A function cannot be inside another block.');
    return running.map((block) => toBlock(block, toProgram, world));
  };

  const isLive = ([first]: Stack): boolean => first !== undefined && isDefinition(first) && runs(first);
  const defining = all.filter(isLive);
  refuseOversized(defining.length, 0);
  const definitions = defining.map(([first]) => toBlock(first, toProgram, world));
  if (defining.some((stack) => stack.length > 1))
    throw new InputError('Nothing can be joined below a function.');
  const stacks = all.filter((stack) => !isLive(stack));
  const main = stacks.find(([first]) => first && isWhenRun(first.type));
  const running = new Set(main ? [main] : stacksRunWithoutHat(stacks, rules));
  for (const stack of stacks) {
    if (running.has(stack)) continue;
    if (stack.some(runs)) ignored.loose.push(stack);
    else toProgram(stack);
  }
  if (main) refuseOtherInputs(main[0], []);
  const parts = [...running].map((stack) => toProgram(main ? stack.slice(1) : stack));
  const final = parts.slice(0, -1).find((part) => BLOCKS[part[part.length - 1].type].isFinal);
  if (final) {
    const name = quote(headText(final[final.length - 1]));
    throw new InputError(
      `Nothing can follow ${name}. Move the blocks that lie below it, or throw them away.`,
    );
  }
  const program = gatherFunctions([...definitions, ...parts.flat()]);
  refuseMalformed(program);
  const notes = NOTE_KINDS.flatMap((kind) => {
    const blocks = ignored[kind].flatMap(blocksWithin);
    return blocks.length > 0
      ? [{ kind, count: blocks.length, blockIds: blocks.flatMap(({ id }) => id ?? []) }]
      : [];
  });
  return { program, notes };
}

function runs(block: SavedBlock): boolean {
  return !block.isDisabled && block.type !== COMMENT;
}

function stacksRunWithoutHat(stacks: readonly Stack[], rules: Rules): Stack[] {
  const live = stacks.filter((stack) => stack.some(runs));
  const height = ([{ x, y }]: Stack): number => y + TILT * x;
  return rules === 'code.org' ? live.slice(0, 1) : live.sort((a, b) => height(a) - height(b));
}

function isDefinition({ type }: SavedBlock): boolean {
  return spellingsOf(type).at(0)?.head.type === 'function';
}

function toBlock(original: SavedBlock, toProgram: (stack: Stack) => Program, world?: World): Block {
  const saved = withTestAsField(original);
  const { head, spelling } = readSavedHead(saved, world);
  const { timesSocket } = spelling;
  const bodyNames = bodyInputsOf(saved.type).slice(0, BLOCKS[head.type].bodyCount);
  refuseOtherInputs(saved, [...bodyNames, head.type === 'repeat' ? spelling.field?.name : timesSocket]);
  const block = {
    type: head.type,
    field: head.field,
    bodies: bodyNames.map((name) => toProgram(saved.inputs.get(name) ?? [])),
    ...(saved.locks && { locks: saved.locks }),
    ...(saved.id !== undefined && { id: saved.id }),
  };
  if (!timesSocket) return block;
  const times = saved.fields.get(timesSocket) ?? pluggedNumber(saved.inputs.get(timesSocket)) ?? UNSET;
  return { ...block, type: 'repeat', field: readNumber(times, 'count'), bodies: [[block]] };
}

function refuseOtherInputs({ type, inputs }: SavedBlock, known: readonly (string | undefined)[]): void {
  for (const [name, stack] of inputs) {
    if (stack.length > 0 && !known.includes(name)) {
      throw new InputError(`The block ${quote(type)} has no input ${quote(name)}.`);
    }
  }
}
