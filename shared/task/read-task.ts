import { within } from '../errors';
import { fingerprintOf } from './fingerprint';
import { messagesOfFile } from './messages';
import { refuseForeignBlocks, type Pin, type Task } from './task';
import { refuseForeignName } from '../language/block-names';
import { parseProgram } from '../language/parse';
import type { Program } from '../language/program';
import type { Grid } from '../world/grid';
import { readGrids } from '../world/read-grids';
import { worldNamed } from '../worlds';
import type { Correction, TaskFile } from './task-file';

export function gridsOf(file: TaskFile): Grid[] {
  return readGrids(worldNamed(file.world), [file, ...(file.moreGrids ?? [])], file.goals);
}

/** Reads the grids and the programs. Whether the task can be solved is for `checkTask` to say. */
export function toTask(file: TaskFile): Task {
  const world = worldNamed(file.world);
  const read = (place: string, text: string): Program =>
    within(place, () => refuseForeignBlocks({ world }, parseProgram(text)));
  const names = {
    toolbox: file.toolbox,
    limits: Object.keys(file.limits ?? {}),
    requiredBlocks: file.requiredBlocks?.flat() ?? [],
  };
  for (const [place, list] of Object.entries(names))
    within(place, () => list.forEach((name) => refuseForeignName(world, name)));
  const readAll = (place: string, texts: readonly string[] = []): Program[] =>
    texts.map((text, index) => read(`${place} ${index + 1}`, text));
  const readStep = (place: string, { program, next, to }: Correction): Pin => ({
    program: read(place, program),
    next: read(place, next),
    to: to === undefined ? undefined : read(place, to),
  });
  const task: Task = {
    id: file.id,
    title: file.title ?? '',
    instructions: file.instructions ?? '',
    exercise: file.exercise,
    rules: file.rules ?? 'code.org',
    world,
    grids: within('maze', () => gridsOf(file)),
    toolbox: [...new Set(file.toolbox)],
    solutions: readAll('solution', file.solutions).filter((solution) => solution.length > 0),
    start: read('start', file.start ?? ''),
    blockLimit: file.blockLimit,
    limits: file.limits ?? {},
    requires: file.requires ?? [],
    requiredBlocks: file.requiredBlocks ?? [],
    counts: file.counts,
    idealBlocks: file.idealBlocks,
    milestones: readAll('milestone', file.milestones),
    preferredEdits: file.preferredEdits ?? [],
    preferLastLine: file.preferLastLine ?? false,
    pins: (file.pinnedHints ?? []).map((pin, index) => ({
      ...readStep(`pinned hint ${index + 1}`, pin),
      message: pin.message,
    })),
    approvals: [],
    reflectionThreshold: file.reflectionThreshold ?? 0,
    messages: messagesOfFile(file),
    misconceptions: (file.misconceptions ?? []).map(({ name, message, programs, reach = 'lesson' }) => ({
      name,
      message,
      reach,
      programs: readAll(`misconception “${name}”, program`, programs),
    })),
    lessonMisconceptions: file.lessonMisconceptions ?? [],
    tips: file.tips ?? [],
  };
  if (!file.approvedHints) return task;
  const puzzle = fingerprintOf(task);
  const approvals = file.approvedHints
    .filter((approval) => approval.puzzle === puzzle)
    .map((approval) => readStep('approved hint', approval));
  return { ...task, approvals };
}
