import { idealSize, type Task } from '../../task/task';
import { BLOCKS, UNSET, headsOf, isSameHead, type Head } from '../../language/blocks';
import { lockSkeleton, markLocks, withoutLocks } from '../../language/locks';
import { blockAt, hasLock, indexOf, listBlocks, makeBlock, type Program } from '../../language/program';
import { solveTask } from '../../solver/solve';
import { printCounts } from '../blockly/counts';
import { toBlockState, toBlocklyJson, type BlockState } from '../blockly/json';
import { DROPDOWN_REPEAT, spellingsOf } from '../blockly/names';
import { toTask } from '../../task/read-task';
import type { TaskFile } from '../../task/task-file';
import { TILES } from './grid';
import { toMarkdown } from './markdown';

/** Fields of a task that a level has no place for. */
const CLEW_ONLY = {
  milestones: 'milestones',
  preferredEdits: 'preferred edits',
  pinnedHints: 'pinned hints',
  approvedHints: 'approved hints',
  misconceptions: 'misconceptions',
  messages: 'reworded messages',
  relatedTasks: 'related tasks',
} as const;

/** The task as a Code.org `.level` file. */
export function exportLevel(file: TaskFile): string {
  const task = withSolution(toTask(file));
  const config = { game_id: 25, level_num: 'custom', properties: propertiesOf(task), published: false };
  // In JSON this can only stand inside a string, where an escape says the same.
  const json = JSON.stringify(config, null, 2).replace(/(?<=\]\])>|[\ufffe\uffff]/g, escapeInJson);
  const sections = {
    start_blocks: workspaceLines(withCompassSet(task.start), task),
    toolbox_blocks: toolboxLines(task),
    solution_blocks: task.solutions.length > 0 ? workspaceLines(task.solutions[0], task) : [],
  };
  const blocks = Object.entries(sections).flatMap(([name, lines]) =>
    element(name, {}, element('xml', {}, lines)),
  );
  return `${element('Maze', {}, [`<config><![CDATA[${json}]]></config>`, ...element('blocks', {}, blocks)]).join('\n')}\n`;
}

/** What `exportLevel` cannot carry over, as sentences for the author. */
export function describeLevelLosses(file: TaskFile): string[] {
  const task = withSolution(toTask(file));
  const lost = Object.entries(CLEW_ONLY).filter(([key]) => Object.keys(file[key] ?? {}).length > 0);
  return [
    file.rules === 'blockly-games' && 'A level runs under Code.org’s rules, not Blockly Games’.',
    file.blockLimit !== undefined && 'A level has no hard block limit, only an ideal number of blocks.',
    (file.solutions?.length ?? 0) > 1 && 'A level holds one solution, so only the first is kept.',
    listBlocks(task.start).some(({ block }) => isUnsetCompass(block)) &&
      'Code.org has no compass move that is still unset, so “move ?” becomes “move north”.',
    addsAboveUnmovable(task) &&
      'On Code.org nothing can be put directly above an unmovable block, but the solution needs that. Let learners move that block.',
    lost.length > 0 && `A level has no place for the task’s ${lost.map(([, name]) => name).join(', ')}.`,
  ].filter((loss) => loss !== false);
}

/** Code.org takes a missing ideal as no limit, so a task that leaves its solution to Clew needs it now. */
function withSolution(task: Task): Task {
  if (task.solutions.length > 0) return task;
  return {
    ...task,
    solutions: solveTask(task, { reproducible: true }).solutions.slice(0, 1).map(withoutLocks),
  };
}

function isUnsetCompass({ type, field }: Head): boolean {
  return type === 'compass' && field === UNSET;
}

function withCompassSet(program: Program): Program {
  return program.map((block) => ({
    ...block,
    field: isUnsetCompass(block) ? 'north' : block.field,
    bodies: block.bodies.map(withCompassSet),
  }));
}

function addsAboveUnmovable({ start, solutions: [solution = []] }: Task): boolean {
  const openings = (program: Program): number =>
    listBlocks(program).filter(({ block, path }) => {
      const above = blockAt(program, path.with(-1, indexOf(path) - 1));
      return hasLock(block, 'unmovable') && above && !hasLock(above, 'unmovable');
    }).length;
  return openings(markLocks(solution, lockSkeleton(start))) > openings(start);
}

function propertiesOf(task: Task): Record<string, string | undefined> {
  const hints = task.tips.map((tip, index) => ({
    hint_class: 'content',
    hint_markdown: toMarkdown(tip),
    hint_id: `hint_${index + 1}`,
    hint_type: 'general',
  }));
  const ideal = idealSize(task);
  return {
    skin: 'birds',
    display_name: task.title || undefined,
    maze: JSON.stringify(task.maze.rows.map((row) => [...row].map((tile) => TILES.indexOf(tile)))),
    start_direction: String(task.maze.start.heading),
    long_instructions: toMarkdown(task.instructions) || undefined,
    ideal: ideal < Infinity ? String(ideal + 1) : undefined,
    authored_hints: hints.length > 0 ? JSON.stringify(hints) : undefined,
  };
}

function workspaceLines(program: Program, { counts }: Task): string[] {
  return blockLines(toBlocklyJson(program, 'code.org', 'code.org').blocks.blocks[0], counts);
}

/** Branches choose their side in a dropdown. Turns and compass moves get a block for each way. */
function toolboxLines({ toolbox, limits, counts, solutions }: Task): string[] {
  return toolbox.flatMap((type) => {
    const heads = headsOf(type, [UNSET]).slice(0, BLOCKS[type].bodyCount > 0 ? 1 : undefined);
    const states = heads.flatMap(
      (head) => toBlockState([makeBlock(head.type, head.field)], 'code.org') ?? [],
    );
    const limit = limits[type];
    const isShared = limit === undefined || states.every((state) => state.type === states[0].type);
    const shares = isShared ? heads.map(() => limit) : shareOut(limit, heads, solutions[0] ?? []);
    return states.flatMap((state, index) => blockLines(state, counts, shares[index]));
  });
}

/** Code.org limits each compass move apart, so each gets what the solution needs and a share of the rest. */
function shareOut(limit: number, heads: readonly Head[], solution: Program): number[] {
  const needs = heads.map(
    (head) => listBlocks(solution).filter(({ block }) => isSameHead(block, head)).length,
  );
  const spare = Math.max(0, limit - needs.reduce((sum, need) => sum + need));
  return needs.map((need, index) => need + Math.floor((spare + index) / heads.length));
}

function blockLines(state: BlockState, counts: Task['counts'], limit?: number): string[] {
  const { deletable, movable, editable, fields = {}, inputs = {}, next } = state;
  const isDropdown = counts && spellingsOf(state.type)[0]?.head.type === 'repeat';
  const type = isDropdown ? DROPDOWN_REPEAT : state.type;
  const config = isDropdown ? ` config="${printCounts(counts, ',')}"` : '';
  return element('block', { type, limit, deletable, movable, editable }, [
    ...Object.entries(fields).map(([name, value]) => `<title name="${name}"${config}>${value}</title>`),
    ...Object.entries(inputs).flatMap(([name, input]) =>
      element('statement', { name }, blockLines(input.block, counts)),
    ),
    ...(next ? element('next', {}, blockLines(next.block, counts)) : []),
  ]);
}

/** Names and values all come from Clew's own tables, and none needs escaping. */
function element(
  name: string,
  attributes: Record<string, string | number | boolean | undefined>,
  lines: readonly string[],
): string[] {
  const set = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const tag = [name, ...set.map(([key, value]) => `${key}="${value}"`)].join(' ');
  return lines.length === 0 ? [`<${tag}/>`] : [`<${tag}>`, ...lines.map((line) => `  ${line}`), `</${name}>`];
}

function escapeInJson(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
