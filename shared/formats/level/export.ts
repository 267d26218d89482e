import { idealSize, type Task } from '../../maze/task';
import { BLOCKS, UNSET, headsOf, isSameHead, type Head } from '../../program/blocks';
import { listBlocks, makeBlock, sizeOf, type Program } from '../../program/program';
import { toBlockState, toBlocklyJson, type BlockState } from '../blockly/json';
import { isWhenRun } from '../blockly/names';
import { toTask } from '../task';
import type { TaskFile } from '../task-file';
import { TILES } from './grid';
import { toMarkdown } from './markdown';

/** Fields of a task that a level has no place for. */
const CLEW_ONLY = {
  milestones: 'milestones',
  preferredEdits: 'preferred edits',
  pinnedHints: 'pinned hints',
  misconceptions: 'misconceptions',
  messages: 'reworded messages',
  relatedTasks: 'related tasks',
} as const;

/** The task as a Code.org `.level` file. */
export function exportLevel(file: TaskFile): string {
  const task = toTask(file);
  const config = { game_id: 25, level_num: 'custom', properties: propertiesOf(task), published: false };
  // In JSON this can only stand inside a string, where an escape says the same.
  const json = JSON.stringify(config, null, 2).replace(/(?<=\]\])>|[\ufffe\uffff]/g, escapeInJson);
  const sections = {
    start_blocks: workspaceLines(task.start),
    toolbox_blocks: toolboxLines(task),
    solution_blocks: task.solutions.length > 0 ? workspaceLines(task.solutions[0]) : [],
  };
  const blocks = Object.entries(sections).flatMap(([name, lines]) =>
    element(name, {}, element('xml', {}, lines)),
  );
  return `${element('Maze', {}, [`<config><![CDATA[${json}]]></config>`, ...element('blocks', {}, blocks)]).join('\n')}\n`;
}

/** What `exportLevel` cannot carry over, as sentences for the author. */
export function describeLevelLosses(file: TaskFile): string[] {
  const lost = Object.entries(CLEW_ONLY).filter(([key]) => Object.keys(file[key] ?? {}).length > 0);
  return [
    file.rules === 'blockly-games' && 'A level runs under Code.org’s rules, not Blockly Games’.',
    file.blockLimit !== undefined && 'A level has no hard block limit, only an ideal number of blocks.',
    (file.solutions?.length ?? 0) > 1 && 'A level holds one solution, so only the first is kept.',
    lost.length > 0 && `A level has no place for the task’s ${lost.map(([, name]) => name).join(', ')}.`,
  ].filter((loss) => loss !== false);
}

function propertiesOf(task: Task): Record<string, string | undefined> {
  const hints = task.tips.map((tip, index) => ({
    hint_class: 'content',
    hint_markdown: toMarkdown(tip),
    hint_id: `hint_${index + 1}`,
    hint_type: 'general',
  }));
  const ideal = idealSize(task);
  const isImplied =
    task.idealBlocks === undefined && ideal === (task.solutions[0] ? sizeOf(task.solutions[0]) : Infinity);
  return {
    skin: 'birds',
    display_name: task.title || undefined,
    maze: JSON.stringify(task.maze.rows.map((row) => [...row].map((tile) => TILES.indexOf(tile)))),
    start_direction: String(task.maze.start.heading),
    long_instructions: toMarkdown(task.instructions) || undefined,
    ideal: isImplied ? undefined : String(ideal + 1),
    authored_hints: hints.length > 0 ? JSON.stringify(hints) : undefined,
  };
}

function workspaceLines(program: Program): string[] {
  return blockLines(toBlocklyJson(program, 'code.org', 'code.org').blocks.blocks[0]);
}

/** Branches choose their side in a dropdown. Turns and compass moves get a block for each way. */
function toolboxLines({ toolbox, limits, solutions }: Task): string[] {
  return toolbox.flatMap((type) => {
    const heads = headsOf(type, [UNSET]).slice(0, BLOCKS[type].bodyCount > 0 ? 1 : undefined);
    const states = heads.flatMap(
      (head) => toBlockState([makeBlock(head.type, head.field)], 'code.org') ?? [],
    );
    const limit = limits[type];
    const isShared = limit === undefined || states.every((state) => state.type === states[0].type);
    const shares = isShared ? heads.map(() => limit) : shareOut(limit, heads, solutions[0] ?? []);
    return states.flatMap((state, index) => blockLines(state, shares[index]));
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

function blockLines(
  { type, deletable, editable, fields = {}, inputs = {}, next }: BlockState,
  limit?: number,
): string[] {
  // A locked block stays movable, or a learner could put nothing in front of it.
  const movable = isWhenRun(type) ? false : undefined;
  return element('block', { type, limit, deletable, movable, editable }, [
    ...Object.entries(fields).map(([name, value]) => `<title name="${name}">${value}</title>`),
    ...Object.entries(inputs).flatMap(([name, input]) =>
      element('statement', { name }, blockLines(input.block)),
    ),
    ...(next ? element('next', {}, blockLines(next.block)) : []),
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
