import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { BLOCKS, UNSET, headText } from '../../language/blocks';
import { refuseMalformed, refuseOversized, type Block, type Program } from '../../language/program';
import type { Rules } from '../../language/run';
import { quote } from '../../quote';
import { BODY_INPUTS, COMMENT, NUMBER_BLOCK, isWhenRun, spellingsOf, type Spelling } from './names';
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

/** The program that runs: what hangs from “when run”, else the first stack, or under Blockly Games' rules all. */
export function programFromStacks(stacks: readonly Stack[], rules: Rules): ReadProgram {
  const ignored: Record<Note['kind'], Stack[]> = { loose: [], disabled: [], comment: [] };
  const toProgram = (stack: Stack): Block[] => {
    const running = stack.filter((block) => {
      if (!runs(block)) ignored[block.type === COMMENT ? 'comment' : 'disabled'].push([block]);
      return runs(block);
    });
    refuseOversized(running.length, 0);
    return running.map((block) => toBlock(block, toProgram));
  };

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
  const program = parts.flat();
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

function toBlock(saved: SavedBlock, toProgram: (stack: Stack) => Program): Block {
  const { head, field } = findSpelling(saved);
  const bodyNames = BODY_INPUTS.slice(0, BLOCKS[head.type].bodyCount);
  refuseOtherInputs(saved, head.type === 'repeat' ? [...bodyNames, field?.name] : bodyNames);
  return {
    type: head.type,
    field: head.field,
    bodies: bodyNames.map((name) => toProgram(saved.inputs.get(name) ?? [])),
    ...(saved.locks && { locks: saved.locks }),
    ...(saved.id !== undefined && { id: saved.id }),
  };
}

function refuseOtherInputs({ type, inputs }: SavedBlock, known: readonly (string | undefined)[]): void {
  for (const [name, stack] of inputs) {
    if (stack.length > 0 && !known.includes(name)) {
      throw new InputError(`The block ${quote(type)} has no input ${quote(name)}.`);
    }
  }
}

/** A field that is left out has its default, as in Blockly. */
export function findSpelling(saved: SavedBlock): Spelling {
  const spellings = spellingsOf(saved.type);
  if (spellings.length === 0) throw new InputError(`${quote(saved.type)} is not a block of this task.`);
  const [{ head, field }] = spellings;
  if (!field) return spellings[0];
  const typed = saved.fields.get(field.name) ?? pluggedNumber(saved.inputs.get(field.name));
  if (typed === undefined) {
    const [other] = saved.fields.keys();
    if (other === undefined) return spellings[0];
    throw new InputError(`The block ${quote(saved.type)} has no field ${quote(other)}.`);
  }
  const value = typed
    .trim()
    .toLowerCase()
    .replace(/^0+(?=\d)/, '');
  const found = spellings.find((spelling) =>
    isBlank(value) ? spelling.head.field === UNSET : spelling.field?.value.toLowerCase() === value,
  );
  if (found) return found;
  if (isBlank(value)) throw new InputError(`Choose something in the dropdown of ${quote(saved.type)}.`);
  throw new InputError(
    head.field === UNSET
      ? `The count ${quote(typed)} must be a whole number from 0 to ${LIMITS.repeatCount}.`
      : `${quote(typed)} is not a choice of the block ${quote(saved.type)}.`,
  );
}

export function isBlank(value: string): boolean {
  return /^\?*$/.test(value.trim());
}

/** Blockly's standard repeat takes its count from a number block. */
function pluggedNumber([block]: Stack = []): string | undefined {
  return block && (block.fields.get(NUMBER_BLOCK.field) ?? block.type);
}
