import { catchRefusal } from '../errors';
import { gridsOf, toTask } from '../task/read-task';
import type { TaskFile } from '../task/task-file';
import { lapsedApprovals } from '../task/approvals';
import { findMisspellings } from '../task/task-spelling';
import { isSolved, refuseForeignBlocks, type Task } from '../task/task';
import { refuseForeignName } from '../language/block-names';
import { parseProgram } from '../language/parse';
import { sizeOf } from '../language/program';
import { worldNamed } from '../worlds';
import { findMessageProblem } from '../wording/descriptions';
import { checkDirections } from './directions';
import { countBlocks, quoteProgram, type Finding, type Listed } from './finding';
import { checkItemsInReach } from './items';
import { checkPins } from './pins';
import { checkPlausibility } from './plausibility';
import { checkPrediction } from './prediction';
import { checkLimits, checkLocks } from './rules';
import { checkUnusedBlocks } from './runs';
import { checkShortcuts } from './shortcuts';
import { listSolutions, settleSolutions } from './solutions';

/** Every problem that shows without training, errors first. The same file always gives the same findings. */
export function checkTask(file: TaskFile): Finding[] {
  const unreadable = checkReadable(file);
  const misspelt = findMisspellings(file).map((doubt): Finding => ({
    severity: 'warning',
    code: 'misspelt',
    ...doubt,
  }));
  if (unreadable.length > 0) return [...unreadable, ...misspelt];

  const solutions = listSolutions(file);
  const { task, errors } = settleSolutions(toTask(file), solutions);
  const start: Listed = { program: task.start, name: 'The start code', place: { field: 'start' } };
  const milestones = task.milestones.map((program, index): Listed => ({
    program,
    name: `Milestone ${index + 1}`,
    place: { field: 'milestones', index },
  }));
  // A solution that fails says nothing about what is short or what is taught. In a prediction, nobody writes one.
  const ofSoundTask = (): Finding[] => [
    ...checkItemsInReach(task),
    ...checkAlreadySolved(task),
    ...checkIdeal(task),
    ...checkDirections(file, task),
    ...checkShortcuts(task, solutions),
    ...solutions.flatMap((solution) => checkUnusedBlocks(task, solution)),
  ];
  return [
    ...checkPrediction(task),
    ...errors,
    ...checkPins(task),
    ...misspelt,
    ...(errors.length === 0 && task.exercise !== 'predict' ? ofSoundTask() : []),
    ...[start, ...milestones].flatMap((listed) => checkLimits(task, listed, 'warning')),
    ...milestones.flatMap((milestone) => checkLocks(task, milestone, 'warning')),
    ...(task.exercise === 'predict' ? [] : checkPlausibility(task, solutions, milestones)),
    ...checkMessages(task),
    ...checkApprovals(file),
  ];
}

/** A finding if `read` refuses its input. It points at the grid and the square that the refusal names. */
function attempt(name: string, place: Listed['place'], read: () => unknown): Finding[] {
  const refusal = catchRefusal(
    () => void read(),
    (message) => message,
  );
  if (refusal === undefined) return [];
  const [, row, column] = /row (\d+), column (\d+)/.exec(refusal) ?? [];
  const cell = place.field === 'maze' && row ? { cell: { x: Number(column) - 1, y: Number(row) - 1 } } : {};
  const [, grid] = /^Grid (\d+)/.exec(refusal) ?? [];
  const drawing = grid ? { drawing: Number(grid) - 1 } : {};
  return [{ severity: 'error', code: 'unreadable', message: name + refusal, ...place, ...drawing, ...cell }];
}

function checkReadable(file: TaskFile): Finding[] {
  const unknownWorld = attempt('', { field: 'file' }, () => worldNamed(file.world));
  if (unknownWorld.length > 0) return unknownWorld;
  const world = worldNamed(file.world);
  const readProgram = (text: string): unknown => refuseForeignBlocks({ world }, parseProgram(text));
  const attemptNames = (name: string, field: Finding['field'], names: readonly string[] = []): Finding[] =>
    names.flatMap((block) => attempt(`${name}: `, { field }, () => refuseForeignName(world, block)));
  const attemptEach = (
    name: string,
    field: Finding['field'],
    items: readonly (string | string[])[] = [],
  ): Finding[] =>
    items.flatMap((texts, index) =>
      attempt(`${name} ${index + 1}: `, { field, index }, () => [texts].flat().map(readProgram)),
    );
  return [
    ...attempt('', { field: 'maze' }, () => gridsOf(file)),
    ...attemptNames('Toolbox', 'toolbox', file.toolbox),
    ...attemptNames('Limits', 'limits', Object.keys(file.limits ?? {})),
    ...attemptNames('Required blocks', 'requiredBlocks', file.requiredBlocks?.flat()),
    ...attempt('Start code: ', { field: 'start' }, () => readProgram(file.start ?? '')),
    ...attemptEach('Solution', 'solutions', file.solutions),
    ...attemptEach('Milestone', 'milestones', file.milestones),
    ...attemptEach(
      'Pinned hint',
      'pinnedHints',
      file.pinnedHints?.map(({ program, next }) => [program, next]),
    ),
    ...attemptEach(
      'Misconception',
      'misconceptions',
      file.misconceptions?.map(({ programs }) => programs),
    ),
  ];
}

function checkAlreadySolved(task: Task): Finding[] {
  const inMisconceptions = task.misconceptions.flatMap(({ name, programs }, index) =>
    programs
      .filter((program) => isSolved(task, program))
      .map((program): Finding => {
        const message = `The misconception “${name}” lists ${quoteProgram(program)}, which solves the task.`;
        return { severity: 'warning', code: 'misconception-solved', message, field: 'misconceptions', index };
      }),
  );
  if (!isSolved(task, task.start)) return inMisconceptions;
  const message = 'The start code already solves the task, so a learner has nothing to do.';
  return [{ severity: 'warning', code: 'start-solved', message, field: 'start' }, ...inMisconceptions];
}

function checkIdeal({ idealBlocks = 0, solutions }: Task): Finding[] {
  const longest = Math.max(...solutions.map(sizeOf));
  if (idealBlocks <= longest) return [];
  const message = `The ideal is ${countBlocks(idealBlocks)}, but ${longest} ${longest === 1 ? 'is' : 'are'} enough. A learner who uses more than that gets no hint to shorten the program.`;
  return [{ severity: 'warning', code: 'ideal-too-high', message, field: 'idealBlocks' }];
}

function checkApprovals(file: TaskFile): Finding[] {
  const { length } = lapsedApprovals(file);
  if (length === 0) return [];
  const hints = length === 1 ? '1 hint was' : `${length} hints were`;
  const message = `${hints} approved before the task changed. Look again in Review.`;
  return [{ severity: 'warning', code: 'lapsed-approvals', message, field: 'approvedHints' }];
}

function checkMessages(task: Task): Finding[] {
  return Object.entries(task.messages).flatMap(([key, text]): Finding[] => {
    const message = findMessageProblem(key, text);
    return message ? [{ severity: 'warning', code: 'bad-message', message, field: 'messages' }] : [];
  });
}
