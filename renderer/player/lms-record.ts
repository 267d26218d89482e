import { codeOf } from '../../shared/interop/progress-keys';
import { packSuspendData, sealOf, unpackSuspendData, type Work } from '../../shared/interop/scorm';
import { fingerprintOf } from '../../shared/task/fingerprint';
import { printProgram } from '../../shared/language/print';
import { solves, type StoredTask, type TaskProgress } from './progress';

/** What suspend data says of a lesson's tasks as they stand. */
export interface LmsRecord {
  readonly tasks: readonly TaskProgress[];
  /** By code, the work on tasks that have left the lesson, and may come back. */
  readonly retired: ReadonlyMap<string, Work>;
  readonly earlierScore: number;
}

/** Reads and writes one lesson's suspend data. */
export function recordFormat(tasks: readonly StoredTask[]): {
  read(data: string): LmsRecord;
  write(record: LmsRecord, current: number): string;
} {
  const marks = tasks.map(({ key, formerKeys, task }) => {
    const [keys, fingerprint] = [[key, ...formerKeys], fingerprintOf(task)];
    return { codes: keys.map(codeOf), seals: keys.map((each) => sealOf(each, fingerprint)) };
  });
  const ownCodes = new Set(marks.flatMap(({ codes }) => codes));

  return {
    read(data) {
      const { seals, work, unchecked, earlierScore } = unpackSuspendData(data);
      const restore = ({ task }: StoredTask, index: number): TaskProgress => {
        const { codes, seals: ownSeals } = marks[index];
        const saved = codes.map((code) => work.get(code)).find(Boolean) ?? { stacks: [] };
        const isUnchecked = codes.some((code) => unchecked.includes(code));
        // The first version kept the latest program, not the winning one. After “Start over” it says nothing.
        const isTelling = ![undefined, '', printProgram(task.start, true)].includes(saved.stacks.at(0));
        const solution = isUnchecked && isTelling ? saved.stacks[0] : saved.solution;
        const solved =
          solution === undefined
            ? isUnchecked || ownSeals.some((seal) => seals.includes(seal))
            : solves(task, solution);
        return { ...saved, solution, solved, attempts: [] };
      };
      const retired = new Map([...work].filter(([code]) => !ownCodes.has(code)));
      return { tasks: tasks.map(restore), retired, earlierScore };
    },

    write({ tasks: progress, retired, earlierScore }, current) {
      const all = progress.map((work, index) => ({ ...work, index, code: tasks[index].code }));
      const drafts = (isWanted: (work: (typeof all)[number]) => boolean): [string, Partial<Work>][] =>
        all
          .filter((work) => work.stacks.length > 0 && isWanted(work))
          .map(({ code, stacks, start }) => [code, { stacks, start }]);
      const solutions = all.flatMap(({ code, solution }): [string, Partial<Work>][] =>
        solution === undefined ? [] : [[code, { solution }]],
      );
      const seals = all.flatMap(({ solved, index }) => (solved ? marks[index].seals[0] : []));
      return packSuspendData({ seals, earlierScore }, [
        ...drafts(({ index }) => index === current),
        ...drafts(({ solved }) => !solved),
        ...solutions,
        ...drafts(({ solved }) => solved),
        ...retired,
      ]);
    },
  };
}
