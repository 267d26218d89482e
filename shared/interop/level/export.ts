import { InputError } from '../../errors';
import { UNSET, headText, type Head } from '../../language/blocks';
import { lockSkeleton, markLocks, withoutLocks } from '../../language/locks';
import { blockAt, hasLock, indexOf, listBlocks, type Program } from '../../language/program';
import { solveTask } from '../../solver/solve';
import { toTask } from '../../task/read-task';
import { idealSize, type Task } from '../../task/task';
import type { TaskFile } from '../../task/task-file';
import { instructionsOf } from '../../wording/exercise';
import { toBlocklyJson } from '../blockly/json';
import { spell, type Naming } from '../blockly/spellings';
import { choicesIn, offersOf } from './choices';
import { toMarkdown } from './markdown';
import { QUESTION_KEY, writeQuestion } from './question';
import { hasLevels, writeWorldSettings, type LevelWorld, type Settings } from './settings';
import { describeToolboxLosses } from './toolbox-losses';
import { blockLines, element } from './write-blocks';
import { writeGrid } from './write-grid';
import { blockListLines, chooseEntries, toolboxLines } from './write-toolbox';

type LevelTask = Task & { readonly world: LevelWorld };

/** Fields of a task that a level has no place for. */
const CLEW_ONLY = {
  requires: 'required concepts',
  milestones: 'milestones',
  preferredEdits: 'preferred edits',
  pinnedHints: 'pinned hints',
  approvedHints: 'approved hints',
  misconceptions: 'misconceptions',
  messages: 'reworded messages',
  relatedTasks: 'related tasks',
} as const;

/** The task as a Code.org `.level` file. Refuses a task that would be another puzzle there. */
export function exportLevel(file: TaskFile): string {
  const task = toLevelTask(file);
  const config = { game_id: 25, level_num: 'custom', properties: propertiesOf(task, file), published: false };
  // In JSON this can only stand inside a string, where an escape says the same.
  const json = JSON.stringify(config, null, 2).replace(/(?<=\]\])>|[\ufffe\uffff]/g, escapeInJson);
  const entries = chooseEntries(task);
  const preferred = entries.map(({ blocklyType }) => blocklyType);
  const naming: Naming = { dialect: 'code.org', world: task.world, preferred };
  const workspaceLines = (program: Program): string[] =>
    toBlocklyJson(program, 'code.org', naming).blocks.blocks.flatMap((state) =>
      blockLines(state, task.counts),
    );
  const lists = Object.entries({
    required_blocks: blockListLines(task, task.requiredBlocks, naming),
    recommended_blocks: blockListLines(task, file.recommendedBlocks ?? [], naming),
  });
  const sections = Object.entries({
    start_blocks: workspaceLines(withCompassSet(task.start)),
    toolbox_blocks: toolboxLines(task, entries),
    solution_blocks: task.solutions.length > 0 ? workspaceLines(task.solutions[0]) : [],
  });
  const blocks = [...sections, ...lists.filter(([, lines]) => lines.length > 0)].flatMap(([name, lines]) =>
    element(name, {}, element('xml', {}, lines)),
  );
  const parts = [`<config><![CDATA[${json}]]></config>`, ...element('blocks', {}, blocks)];
  return `${element(task.world.codeOrg.root, {}, parts).join('\n')}\n`;
}

/** What `exportLevel` cannot carry over, as sentences for the author. */
export function describeLevelLosses(file: TaskFile): string[] {
  const task = toLevelTask(file);
  const { title, codeOrg } = task.world;
  const lost = Object.entries(CLEW_ONLY).filter(([key]) => Object.keys(file[key] ?? {}).length > 0);
  const kept = findUnwritable(task, toTask(file).solutions[0] ?? [])
    ? 'the first that Code.org has blocks for'
    : 'the first';
  return [
    file.exercise === 'predict' &&
      !file.levelSettings?.[QUESTION_KEY] &&
      'On Code.org a question is a level of its own. Write one there, and name it as this level’s contained level.',
    file.rules === 'blockly-games' && 'A level runs under Code.org’s rules, not Blockly Games’.',
    !codeOrg.hasHardIdeal &&
      file.blockLimit !== undefined &&
      'A level has no hard block limit, only an ideal number of blocks.',
    codeOrg.hasHardIdeal === true &&
      (file.idealBlocks ?? file.blockLimit) !== file.blockLimit &&
      `A ${title} level has no ideal number of blocks, only a hard block limit.`,
    (file.solutions?.length ?? 0) > 1 && `A level holds one solution, so only ${kept} is kept.`,
    listBlocks(task.start).some(({ block }) => isUnsetCompass(block)) &&
      'Code.org has no compass move that is still unset, so “move ?” becomes “move north”.',
    addsAboveUnmovable(task) &&
      'On Code.org nothing can be put directly above an unmovable block, but the solution needs that. Let learners move that block.',
    ...describeToolboxLosses(task, file.recommendedBlocks ?? []),
    lost.length > 0 && `A level has no place for the task’s ${lost.map(([, name]) => name).join(', ')}.`,
  ].filter((loss) => loss !== false);
}

function toLevelTask(file: TaskFile): LevelTask {
  const task = toTask(file);
  const { world } = task;
  if (!hasLevels(world))
    throw new InputError(`Code.org has no ${world.title} world, so this task cannot be a level.`);
  if (file.moreGrids?.length)
    throw new InputError(
      `A Code.org level holds one drawn grid, but this task has ${file.moreGrids.length + 1}.`,
    );
  const solution = task.solutions.find((listed) => !findUnwritable(task, listed)) ?? task.solutions.at(0);
  for (const [name, program = []] of Object.entries({ 'start code': task.start, solution })) {
    const head = findUnwritable(task, program);
    if (!head) continue;
    const words = `${headText(head)}${head.type === 'if else' ? ' … else' : ''}`;
    throw new InputError(
      `A Code.org ${world.title} level has no block for “${words}”, which the ${name} uses.`,
    );
  }
  return { ...task, world, solutions: solution ? [solution] : findSolution(task) };
}

function findUnwritable({ world }: Task, program: Program): Head | undefined {
  const isLacking = (head: Head): boolean =>
    spell(head, { dialect: 'code.org', world }).dialect !== 'code.org';
  return listBlocks(program).find(({ block }) => isLacking(block))?.block;
}

/** Code.org takes a missing ideal as no limit, so a task that leaves its solution to Clew needs it now. */
function findSolution(task: Task): Program[] {
  const isWritable = (choice: string): boolean => offersOf(task.world, choice).length > 0;
  const toolbox = task.toolbox.flatMap((name) => {
    const choices = choicesIn(task.world, name);
    return choices.every(isWritable) ? name : choices.filter(isWritable);
  });
  const { solutions } = solveTask({ ...task, toolbox }, { reproducible: true });
  return solutions
    .filter((solution) => !findUnwritable(task, solution))
    .slice(0, 1)
    .map(withoutLocks);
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
      return (
        hasLock(block, 'unmovable') && above && above.type !== 'function' && !hasLock(above, 'unmovable')
      );
    }).length;
  return openings(markLocks(solution, lockSkeleton(start))) > openings(start);
}

function propertiesOf(task: LevelTask, file: TaskFile): Settings {
  const hints = task.tips.map((tip, index) => ({
    hint_class: 'content',
    hint_markdown: toMarkdown(tip),
    hint_id: `hint_${index + 1}`,
    hint_type: 'general',
  }));
  const listed = { ...task, solutions: [...toTask(file).solutions, ...task.solutions] };
  const ideal = task.world.codeOrg.hasHardIdeal ? (task.blockLimit ?? Infinity) : idealSize(listed);
  const isAskedElsewhere = task.exercise === 'predict';
  return {
    ...writeWorldSettings(task.world, file),
    ...writeQuestion(file),
    display_name: task.title || undefined,
    ...writeGrid(task.world, file),
    start_direction: String(task.grids[0].start.heading),
    long_instructions: toMarkdown(isAskedElsewhere ? task.instructions : instructionsOf(task)) || undefined,
    ideal: ideal < Infinity ? String(ideal + 1) : undefined,
    authored_hints: hints.length > 0 ? JSON.stringify(hints) : undefined,
  };
}

function escapeInJson(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
