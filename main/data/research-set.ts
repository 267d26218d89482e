import { InputError } from '../../shared/errors';
import { programFromStacks } from '../../shared/interop/blockly/workspace';
import { parseJson } from '../../shared/json';
import { quote } from '../../shared/quote';
import { stackFromAst } from '../../shared/interop/research-ast';
import { UNNAMED } from '../../shared/lesson/data-entries';
import type { Collector } from './collector';
import { readCount } from './records';
import { eachLine } from './rows';
import type { Selection } from './selection';
import { digestOf, textOf, type DataFile } from './source';

const AST = /(?:^|\/)asts\/([^/]+)\.json$/i;
const TRAJECTORY = /(?:^|\/)trajectories\/(?!counts\.|idmap\.)([^/]+)\.txt$/i;

export function isResearchSet(files: readonly DataFile[]): boolean {
  return files.some(({ name }) => AST.test(name));
}

export function isInResearchSet({ name }: DataFile): boolean {
  return /(^|\/)((asts|trajectories|graphs|groundtruth|interpolated|nextproblem|unseen)\/|readme[^/]*$)/i.test(
    name,
  );
}

/** Reads one puzzle of Code.org's research set: `asts/`, `trajectories/`, and the `counts.txt` in each. */
export async function readResearchSet(files: readonly DataFile[], selection: Selection): Promise<void> {
  const { collector } = selection;
  const astFiles = byId(files, AST);
  const parts = files.filter(isInResearchSet);
  if (!selection.wants({ name: UNNAMED }) || !selection.isNew(parts[0], await digestOf(parts), UNNAMED))
    return;
  const programs = new Map<string, string>();
  for (const [id, file] of astFiles) {
    const text = await textOf(file);
    collector.problems.attempt(file, undefined, () => {
      programs.set(
        id,
        collector.admit(programFromStacks([stackFromAst(parseJson(text))], 'code.org').program),
      );
    });
  }
  const astCounts = await readCounts(files, 'asts', programs, collector);
  const trajectoryFiles = byId(files, TRAJECTORY);
  const trajectoryCounts = await readCounts(files, 'trajectories', trajectoryFiles, collector);
  const visits = new Map<string, number>();
  for (const [id, file] of trajectoryFiles) {
    const count = trajectoryCounts.get(id) ?? 1;
    const visited: string[] = [];
    (await textOf(file)).split(/\r\n?|\n/).forEach((line, index) => {
      for (const astId of line.match(/[^\s,;]+/g) ?? []) {
        const program = programs.get(astId);
        if (program === undefined)
          collector.problems.report(file, index + 1, `There is no usable program ${quote(astId)}.`);
        else visited.push(program);
        visits.set(astId, (visits.get(astId) ?? 0) + count);
      }
    });
    collector.addTrajectory(visited, count);
  }
  for (const [id, program] of programs) collector.addCount(program, astCounts.get(id) ?? visits.get(id) ?? 1);
}

function byId(files: readonly DataFile[], pattern: RegExp): Map<string, DataFile> {
  const found = new Map<string, DataFile>();
  for (const file of files) {
    const id = pattern.exec(file.name)?.[1];
    if (id === undefined) continue;
    if (found.has(id))
      throw new InputError(`${file.place}: The folder holds several puzzles. Give the folder of one.`);
    found.set(id, file);
  }
  return found;
}

async function readCounts(
  files: readonly DataFile[],
  folder: string,
  ids: ReadonlyMap<string, unknown>,
  collector: Collector,
): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  const file = files.find(({ name }) => `/${name.toLowerCase()}`.endsWith(`/${folder}/counts.txt`));
  if (!file) return counts;
  await eachLine(file, collector.problems, (line) => {
    const [id, count = '', extra] = line.match(/[^\s,;"]+/g) ?? [];
    const isHeading = counts.size === 0 && !/^\d/.test(count) && !ids.has(id ?? '');
    if (id === undefined || isHeading) return;
    if (extra !== undefined) throw new InputError('A line must hold an id and a count, and no more.');
    counts.set(id, readCount(count));
  });
  const uncounted = [...ids.keys()].filter((id) => !counts.has(id));
  if (uncounted.length > 0) {
    const others = uncounted.length > 1 ? ` and ${uncounted.length - 1} more` : '';
    collector.problems.report(file, undefined, `There is no count for ${quote(uncounted[0])}${others}.`);
  }
  return counts;
}
