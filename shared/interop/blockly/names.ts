import { DIRECTIONS } from '../../world/terrain';
import {
  BLOCK_TYPES,
  UNSET,
  isSameHead,
  writableHeads,
  type BlockType,
  type Field,
  type Head,
} from '../../language/blocks';

/** Blockly Games' names are a subset of Code.org's. */
export type Dialect = 'clew' | 'code.org';

/** One way to write a head in Blockly: a block type and, if it has one, its field. */
export interface Spelling {
  readonly head: Head;
  readonly dialect: Dialect;
  readonly type: string;
  readonly field?: { readonly name: string; readonly value: string };
}

export const WHEN_RUN: Readonly<Record<Dialect, string>> = { clew: 'clew_when_run', 'code.org': 'when_run' };
export const COMMENT = 'comment';
/** The statement inputs, by body index, in every dialect. */
export const BODY_INPUTS = ['DO', 'ELSE'] as const;
/** The field of Clew's own blocks. Its value is the head's field as text: `left`, `north`, `4`, `?`. */
export const CLEW_FIELD = 'VALUE';

/** Blockly's standard repeat has no field: its count is a number block in a socket. */
export const SOCKET_REPEAT = 'controls_repeat_ext';
export const NUMBER_BLOCK = { type: 'math_number', field: 'NUM' } as const;
export const DROPDOWN_REPEAT = 'controls_repeat_dropdown';

/** How Code.org shows a field that is not filled in. */
const BLANK = '???';
const SENSES = { isPathForward: 'ahead', isPathLeft: 'left', isPathRight: 'right', [BLANK]: UNSET };

/** `if else` is `clew_if_else`. */
export function clewBlockName(type: BlockType): string {
  return `clew_${type.replaceAll(' ', '_')}`;
}

function plain(type: string, is: BlockType, field: Field = null): Spelling {
  return { dialect: 'code.org', type, head: { type: is, field } };
}

function dropdown(type: string, is: BlockType, choices: Record<string, Field>): Spelling[] {
  return Object.entries(choices).map(([value, field]) => ({
    ...plain(type, is, field),
    field: { name: 'DIR', value },
  }));
}

function counted(type: string): Spelling[] {
  return writableHeads('repeat').map(({ field: count }) => ({
    ...plain(type, 'repeat', count),
    field: { name: 'TIMES', value: count === UNSET ? BLANK : String(count) },
  }));
}

/** A count starts unset, and a dropdown on its first choice. */
function headsFromDefault(type: BlockType): Head[] {
  const [first, ...rest] = writableHeads(type);
  return type === 'repeat' ? [first, ...rest] : [...rest, first];
}

/** A block type's first spelling is its default, and a head's first in a dialect is the one that is written. */
export const SPELLINGS: readonly Spelling[] = [
  ...BLOCK_TYPES.flatMap(headsFromDefault).map((head): Spelling => ({
    dialect: 'clew',
    type: clewBlockName(head.type),
    head,
    field: head.field === null ? undefined : { name: CLEW_FIELD, value: String(head.field) },
  })),
  plain('maze_moveForward', 'move'),
  ...dropdown('maze_move', 'move', { moveForward: null }),
  ...dropdown('maze_move', 'move back', { moveBackward: null }),
  ...dropdown('maze_move', 'compass', { [BLANK]: UNSET }),
  ...DIRECTIONS.map((way) => plain(`maze_move${way[0].toUpperCase()}${way.slice(1)}`, 'compass', way)),
  ...dropdown('maze_turn', 'turn', { turnLeft: 'left', turnRight: 'right', [BLANK]: UNSET }),
  plain('maze_turnLeft', 'turn', 'left'),
  plain('maze_turnRight', 'turn', 'right'),
  ...['', '_dropdown', '_simplified', '_simplified_dropdown', '_ext'].flatMap((variant) =>
    counted(`controls_repeat${variant}`),
  ),
  plain('maze_forever', 'repeat until goal'),
  plain('maze_untilBlocked', 'while path ahead'),
  ...dropdown('maze_untilBlockedOrNotClear', 'while path ahead', { isPathForward: null }),
  ...dropdown('maze_if', 'if', SENSES),
  ...dropdown('maze_ifElse', 'if else', SENSES),
];

const SPELLINGS_BY_TYPE = new Map<string, Spelling[]>();
for (const spelling of SPELLINGS) {
  SPELLINGS_BY_TYPE.set(spelling.type, [...spellingsOf(spelling.type), spelling]);
}

/** Empty for a block type that Clew does not know. */
export function spellingsOf(type: string): readonly Spelling[] {
  return SPELLINGS_BY_TYPE.get(type) ?? [];
}

/** Takes the first `preferred` block type that fits, and Clew's own name for a block that the dialect lacks. */
export function spell(head: Head, dialect: Dialect = 'clew', preferred: readonly string[] = []): Spelling {
  const spellings = SPELLINGS.filter((spelling) => isSameHead(spelling.head, head));
  return (
    preferred.flatMap((name) => spellings.filter(({ type }) => type === name)).at(0) ??
    spellings.find((spelling) => spelling.dialect === dialect) ??
    spellings[0]
  );
}

export function isWhenRun(type: string): boolean {
  return Object.values(WHEN_RUN).includes(type);
}
