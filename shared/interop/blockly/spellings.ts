import { getOrCreate, groupBy } from '../../collections';
import {
  ALL_COUNTS,
  BLOCKS,
  BLOCK_TYPES,
  UNSET,
  belongsTo,
  type BlockType,
  type Field,
  type Head,
} from '../../language/blocks';
import { SENSORS, testOf } from '../../language/tests';
import type { CodeOrgBlock } from '../../world/code-org';
import { DIRECTIONS } from '../../world/terrain';
import type { World } from '../../world/world';
import { WORLDS } from '../../worlds';
import { CLEW_COMPARISON, CLEW_FIELD, CLEW_NUMBER, PROCEDURE, clewBlockName, type Dialect } from './names';

/** One way to write a head in Blockly: a block type and, if it has one, its field. */
export interface Spelling extends Pick<
  CodeOrgBlock,
  'type' | 'comparison' | 'timesSocket' | 'isInEveryWorld'
> {
  /** What a learner types is left unset: a function's name is `?`, and a comparison is `nectar = ?`. */
  readonly head: Head;
  readonly dialect: Dialect;
  readonly field?: { readonly name: string; readonly value: string };
}

/** The names that one host gives to blocks. */
export interface Naming {
  readonly dialect: Dialect;
  /** With none, the blocks of every world are known. */
  readonly world?: World;
  /** Block types to use where they fit, the best first. */
  readonly preferred?: readonly string[];
}

/** How Code.org shows a field that is not filled in. */
export const BLANK = '???';
export const PATHS = { isPathForward: 'ahead', isPathLeft: 'left', isPathRight: 'right' };
const ANY_COMPARISON = ` = ${UNSET}`;

function plain(type: string, is: BlockType, field: Field = null): Spelling {
  return { dialect: 'code.org', type, head: { type: is, field } };
}

function chosen(type: string, is: BlockType, field: Field, name: string, value: string): Spelling {
  return { dialect: 'code.org', type, head: { type: is, field }, field: { name, value } };
}

function spellingsOfBlock({ is, field, dropdown, ...rest }: CodeOrgBlock): Spelling[] {
  if (!dropdown) return [{ ...plain(rest.type, is, field), ...rest }];
  const suffix = rest.comparison ? ANY_COMPARISON : '';
  return Object.entries({ ...dropdown.choices, [BLANK]: UNSET }).map(([value, choice]) => ({
    ...chosen(rest.type, is, choice === UNSET ? UNSET : choice + suffix, dropdown.name, value),
    ...rest,
  }));
}

/** A count starts unset, and a dropdown on its first choice. */
function fieldsFromDefault(type: BlockType): readonly Field[] {
  const { fields } = BLOCKS[type];
  if (fields === 'name') return [UNSET];
  if (fields === 'count') return [UNSET, ...ALL_COUNTS];
  if (fields === 'test')
    return [...SENSORS.map(({ name, isAmount }) => (isAmount ? name + ANY_COMPARISON : name)), UNSET];
  return fields[0] === null ? fields : [...fields, UNSET];
}

const clewSpellings = (): Spelling[] => [
  ...BLOCK_TYPES.flatMap((type) =>
    fieldsFromDefault(type).map((field): Spelling => ({
      dialect: 'clew',
      type: clewBlockName(type),
      head: { type, field },
      ...(field !== null && {
        field: { name: CLEW_FIELD, value: String(field).replace(ANY_COMPARISON, '') },
      }),
      ...(testOf(field)?.comparison && { comparison: { operator: CLEW_COMPARISON, number: CLEW_NUMBER } }),
    })),
  ),
  // Learners' logs from the first release have this type.
  { ...plain('clew_while_path_ahead', 'while', 'ahead'), dialect: 'clew' },
];

const mazeSpellings = (): Spelling[] => [
  plain('maze_moveForward', 'move'),
  chosen('maze_move', 'move', null, 'DIR', 'moveForward'),
  chosen('maze_move', 'move back', null, 'DIR', 'moveBackward'),
  ...DIRECTIONS.map((way) => plain(`maze_move${way[0].toUpperCase()}${way.slice(1)}`, 'compass', way)),
  chosen('maze_turn', 'turn', 'left', 'DIR', 'turnLeft'),
  chosen('maze_turn', 'turn', 'right', 'DIR', 'turnRight'),
  chosen('maze_turn', 'turn', UNSET, 'DIR', BLANK),
  chosen('maze_move', 'compass', UNSET, 'DIR', BLANK),
  plain('maze_turnLeft', 'turn', 'left'),
  plain('maze_turnRight', 'turn', 'right'),
  ...['', '_dropdown', '_simplified', '_simplified_dropdown', '_ext'].flatMap((variant) =>
    fieldsFromDefault('repeat').map((count) =>
      chosen(`controls_repeat${variant}`, 'repeat', count, 'TIMES', count === UNSET ? BLANK : String(count)),
    ),
  ),
  plain('maze_forever', 'repeat until goal'),
  plain('maze_untilBlocked', 'while', 'ahead'),
  ...spellingsOfBlock({ type: 'maze_if', is: 'if', dropdown: { name: 'DIR', choices: PATHS } }),
  ...spellingsOfBlock({ type: 'maze_ifElse', is: 'if else', dropdown: { name: 'DIR', choices: PATHS } }),
  chosen(PROCEDURE.definition, 'function', UNSET, PROCEDURE.field, ''),
  chosen(PROCEDURE.call, 'call', UNSET, PROCEDURE.field, ''),
];

function ownSpellings({ codeOrg }: World): Spelling[] {
  return codeOrg?.blocks.flatMap(spellingsOfBlock) ?? [];
}

/** The blocks of other worlds that Code.org also runs in this one, as far as this one has their like. */
function borrowedSpellings(world: World): Spelling[] {
  const { standIns = {} } = world.codeOrg ?? {};
  return WORLDS.filter((other) => other !== world)
    .flatMap(ownSpellings)
    .filter(({ isInEveryWorld }) => isInEveryWorld)
    .map(({ head: { type, field }, ...rest }) => ({
      ...rest,
      head: { type: standIns[type] ?? type, field: standIns[String(field)] ?? field },
    }))
    .filter(({ head }) => belongsTo(world, head));
}

interface Table {
  readonly byType: Map<string, Spelling[]>;
  readonly byHead: Map<string, Spelling[]>;
}

const tables = new Map<World | undefined, Table>();

/** Heads that differ only in what a learner types have one key. */
function keyOf({ type, field }: Head): string {
  return BLOCKS[type].fields === 'name' ? type : `${type}:${String(field).replace(/ [=<>] \S+$/, '')}`;
}

function tableOf(world: World | undefined): Table {
  return getOrCreate(tables, world, () => {
    const ofWorlds = world
      ? [...ownSpellings(world), ...borrowedSpellings(world)]
      : WORLDS.flatMap(ownSpellings);
    const all = [...clewSpellings(), ...mazeSpellings(), ...ofWorlds];
    const writable = all.filter(({ timesSocket }) => !timesSocket);
    return { byType: groupBy(all, ({ type }) => type), byHead: groupBy(writable, ({ head }) => keyOf(head)) };
  });
}

/** The first is the type's default. Empty for a block type that Clew does not know. */
export function spellingsOf(type: string, world?: World): readonly Spelling[] {
  return tableOf(world).byType.get(type) ?? [];
}

/** Clew's own comes first, and then Code.org's, the most usual first. */
export function spellingsFor(head: Head, world?: World): readonly Spelling[] {
  return tableOf(world).byHead.get(keyOf(head)) ?? [];
}

/** Takes the first preferred block type that fits, and Clew's own name for a block that the dialect lacks. */
export function spell(head: Head, { dialect, world, preferred = [] }: Naming): Spelling {
  const spellings = spellingsFor(head, world);
  return (
    preferred.flatMap((name) => spellings.filter(({ type }) => type === name)).at(0) ??
    spellings.find((spelling) => spelling.dialect === dialect) ??
    spellings[0]
  );
}
