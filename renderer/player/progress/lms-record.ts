import { NO_HELP, RESULTS, UNRECORDED_HELP } from '../../../shared/interop/help-used';
import { codeOf } from '../../../shared/interop/progress-keys';
import {
  packSuspendData,
  sealOf,
  unpackSuspendData,
  type WorkPart,
  type Suspended,
  type Work,
} from '../../../shared/interop/scorm';
import { printProgram } from '../../../shared/language/print';
import { resultOf, solves, type StoredTask, type TaskProgress } from './progress';

/** What suspend data says of a lesson's tasks as they stand. */
export interface LmsRecord extends Pick<Suspended, 'earlierScore' | 'log'> {
  readonly tasks: readonly TaskProgress[];
  /** By code, the work on tasks that have left the lesson, and may come back. */
  readonly retired: ReadonlyMap<string, Work>;
}

/** Reads and writes one lesson's suspend data. */
export function recordFormat(tasks: readonly StoredTask[]): {
  read(data: string): LmsRecord;
  write(record: LmsRecord, current: number): string;
} {
  const known = tasks.map(({ key, formerKeys, fingerprint }) => {
    const keys = [key, ...formerKeys];
    const seals = keys.flatMap((each) =>
      RESULTS.map((result) => ({ result, seal: sealOf(each, fingerprint, result) })),
    );
    return { codes: keys.map(codeOf), seals };
  });
  const ownCodes = new Set(known.flatMap(({ codes }) => codes));

  return {
    read(data) {
      const { seals, work, unchecked, lacksHelp, earlierScore, log } = unpackSuspendData(data);
      const restore = (stored: StoredTask, index: number): TaskProgress => {
        const { codes, seals: ownSeals } = known[index];
        const saved = codes.map((code) => work.get(code)).find(Boolean) ?? { stacks: [] };
        const isUnchecked = codes.some((code) => unchecked.includes(code));
        // The first version kept the latest program, not the winning one. After “Start over” it says nothing.
        const [latest = ''] = saved.stacks;
        const isWinning = isUnchecked && latest !== '' && latest !== printProgram(stored.task.start, true);
        const solution = isWinning ? latest : saved.solution;
        const sealed = ownSeals.find(({ seal }) => seals.includes(seal))?.result;
        const solved =
          solution === undefined ? isUnchecked || sealed !== undefined : solves(stored, solution);
        const used = saved.used ?? (lacksHelp || isUnchecked ? UNRECORDED_HELP : NO_HELP);
        return { ...saved, solution, solved, result: saved.result ?? sealed, used, attempts: [] };
      };
      const retired = new Map([...work].filter(([code]) => !ownCodes.has(code)));
      return { tasks: tasks.map(restore), retired, earlierScore, log };
    },

    write({ tasks: progress, retired, earlierScore, log }, current) {
      const all = progress.map((work, index) => ({ ...work, index, code: tasks[index].code }));
      const open = [all[current]];
      const [unsolved, solved] = [all.filter((work) => !work.solved), all.filter((work) => work.solved)];
      const gone = [...retired].map(([code, work]) => ({ ...work, code }));
      const seals = solved.flatMap(
        (work) => known[work.index].seals.find(({ result }) => result === resultOf(work))?.seal ?? [],
      );
      return packSuspendData({ seals, earlierScore, log }, [
        ...helpIn(open),
        ...draftsIn(open),
        ...helpIn([...unsolved, ...solved, ...gone]),
        ...draftsIn(unsolved),
        ...solutionsIn(all),
        ...draftsIn(solved),
        ...solutionsIn(gone),
        ...draftsIn(gone),
      ]);
    },
  };
}

type Coded = readonly (Work & { readonly code: string })[];

const helpIn = (list: Coded): WorkPart[] =>
  list
    .filter(({ used = NO_HELP }) => used.hints + used.aids.length > 0)
    .map(({ code, used }) => [code, { used }]);

const draftsIn = (list: Coded): WorkPart[] =>
  list.filter(({ stacks }) => stacks.length > 0).map(({ code, stacks, start }) => [code, { stacks, start }]);

const solutionsIn = (list: Coded): WorkPart[] =>
  list
    .filter(({ solution }) => solution !== undefined)
    .map(({ code, solution, result }) => [code, { solution, result }]);
