import { describe, expect, it } from 'vitest';
import { predictionOf } from '../../shared/generate/exercises/prediction';
import { createHinter } from '../../shared/hints/hinter';
import { printAnswer, type Attempt, type AttemptLog } from '../../shared/interop/attempt-log';
import { printProgram } from '../../shared/language/print';
import { typicalWrongPrograms } from '../../shared/mistakes/typical';
import { buildReport } from '../../shared/report/build-report';
import { Judge } from '../../shared/report/judge';
import { predictLesson } from '../../shared/report/predict';
import { sheetOf } from '../../shared/report/sheet';
import { toTask } from '../../shared/task/read-task';
import { isSolved } from '../../shared/task/task';
import type { TaskFile } from '../../shared/task/task-file';
import { unpractised } from '../support/bundles';
import { released, releasedLesson } from '../support/progress';
import { exampleFile } from '../support/tasks';
import { CORNER, CORNER_SOLUTION, HALL, HALL_SOLUTION, MIRRORED, hint, logOf, run, workOn } from './lesson';

const lessonOf = (files: TaskFile[]) => ({
  title: 'Lesson',
  tasks: files.map((file, at) => ({ name: `task ${at}`, file })),
});
const reportOn = (logs: AttemptLog[], files = [CORNER, HALL]) =>
  buildReport(
    lessonOf(files),
    logs.map((log, at) => ({ file: `${at}.attempts.json`, log })),
  );
const resultsOf = ({ pupils }: ReturnType<typeof reportOn>) =>
  Object.fromEntries(pupils.map(({ name, tasks }) => [name, tasks.map(({ result }) => result)]));
const kindsLeftOut = (logs: AttemptLog[]) =>
  reportOn(logs).leftOut.map(({ file, kind }) => `${file[0]} ${kind}`);
const older = ({ tasks }: AttemptLog): AttemptLog => ({ format: 'clew-attempts/1', tasks });
const [WIN_CORNER, WIN_HALL] = [run(CORNER_SOLUTION, true), run(HALL_SOLUTION, true)];
const PREDICTION: TaskFile = {
  ...CORNER,
  format: 'clew-task/2',
  exercise: 'predict',
  start: 'move; turn left',
};

describe('a class report', () => {
  it('says whom to help and with what, counting pupils and not runs', () => {
    const report = reportOn([
      logOf('Ana', [run('move'), WIN_CORNER, run(MIRRORED)], [WIN_HALL]),
      logOf('Ben', [run(MIRRORED), run(MIRRORED), run(MIRRORED)], [run('move; move; move')]),
      logOf('Cy', [run('turn left; move'), run(MIRRORED)]),
      logOf('Di', []),
    ]);
    expect(report.pupils.map(({ name, levels }) => [name, ...levels])).toEqual([
      ['Ben', 'stuck', 'stuck'],
      ['Cy', 'stuck', 'not-reached'],
      ['Di', 'not-reached', 'not-reached'],
      ['Ana', 'secure', 'secure'],
    ]);
    expect(report.help).toMatchObject([
      {
        name: 'Mixes up left and right',
        pupils: ['Ben', 'Cy'],
        example: { task: 0, program: MIRRORED, pupils: 2 },
      },
      { name: 'Has not started', pupils: ['Di'] },
    ]);
    expect(Object.fromEntries(report.mistakes.map(({ name, pupils }) => [name, pupils]))).toEqual({
      'Mixes up left and right': 2,
      'Does not use a loop': 1,
      'Cuts the corner': 1,
    });
    expect(report.tasks[0]).toMatchObject({
      tried: 3,
      movedOn: 1,
      gaveUpAt: [{ program: MIRRORED, pupils: 2 }],
    });
  });

  it('does not blame a pupil for the start code, or for where a hint led', () => {
    const buggy = { ...CORNER, start: MIRRORED };
    const attempts = [run(MIRRORED), hint(MIRRORED, 'move; move'), run('move; move'), WIN_CORNER];
    expect(reportOn([{ ...logOf('Ana', []), tasks: [workOn(buggy, attempts)] }], [buggy]).mistakes).toEqual(
      [],
    );
  });

  it('diagnoses as the hints do', async () => {
    const file = exampleFile('hour-of-code/18');
    const bundle = await unpractised(file);
    const [hinter, judge] = [
      createHinter(bundle),
      new Judge({ name: '', file, otherSolutions: bundle.otherSolutions }),
    ];
    const programs = typicalWrongPrograms(hinter.task).map(({ program }) => program);
    expect(programs.map((program) => judge.mistakeIn(judge.read(printProgram(program))).reason)).toEqual(
      programs.map(hinter.diagnose),
    );
  });

  it.each<[string, Attempt[]]>([
    ['followed', [hint('move', 'move; turn left'), run('move; turn left')]],
    ['followed', [hint('move', 'move; turn left'), WIN_CORNER]],
    [
      'done-for',
      [hint('move', 'move; turn left'), { kind: 'apply', program: 'move', to: 'move; turn left' }],
    ],
    ['nowhere', [hint('move', 'move; turn left'), run('move'), hint('move', 'move; turn left')]],
    ['nowhere', [hint(MIRRORED, CORNER_SOLUTION), run('move; turn right; move; move')]],
    ['own-way', [hint('move; turn left', 'turn right; turn right'), WIN_CORNER]],
    ['unknown', [hint('move', undefined, 1), hint('move', undefined, 2), WIN_CORNER]],
  ])('knows a hint that is “%s” (%#)', (outcome, attempts) => {
    const { outcomes } = reportOn([logOf('Ana', attempts)]).hints;
    expect(Object.entries(outcomes).filter(([, count]) => count > 0)).toEqual([[outcome, 1]]);
  });

  it('takes no result on a log’s word', () => {
    const claiming = (label: string, attempts: Attempt[], more: object) => ({
      ...logOf(label, []),
      tasks: [workOn(CORNER, attempts, more)],
    });
    const report = reportOn(
      [
        claiming('wrong', [run('move', true)], { result: 'unaided', solution: 'move' }),
        claiming('bare', [], { result: 'unaided' }),
        claiming('helped', [hint('move', 'move; turn left'), WIN_CORNER], { result: 'unaided' }),
        claiming('earlier visit', [], { result: 'done-for', solution: CORNER_SOLUTION }),
      ],
      [CORNER],
    );
    expect(resultsOf(report)).toEqual({
      wrong: ['unsolved'],
      bare: ['not-tried'],
      helped: ['hinted'],
      'earlier visit': ['done-for'],
    });
    expect(report.notes).toEqual([expect.stringMatching(/Corner.*not counted as solved.*\(wrong, bare\)/)]);
  });

  it('credits a pupil who had a task done for them, and then did its twin alone', () => {
    const helped: Attempt[] = [
      { kind: 'apply', program: 'move; turn left', to: CORNER_SOLUTION },
      WIN_CORNER,
    ];
    const twin = (attempts: Attempt[]) => ({
      taskHash: 'twin',
      result: 'unaided',
      solution: MIRRORED,
      attempts,
    });
    const practising = (label: string, own: Attempt[], ...practice: object[]) => ({
      ...logOf(label, []),
      tasks: [workOn(CORNER, own, { practice })],
    });
    const alone = twin([run(MIRRORED, true)]);
    const { pupils } = reportOn(
      [
        practising('alone', helped, alone),
        practising('hinted', helped, twin([hint('move', MIRRORED), run(MIRRORED, true)])),
        practising('unfinished', helped, { taskHash: 'twin', attempts: [run('move')] }),
        practising('unsolved', [run(MIRRORED)], alone),
      ],
      [CORNER],
    );
    expect(
      pupils.map(({ name, tasks, levels, helpWith }) => [name, tasks[0].result, ...levels, !!helpWith]),
    ).toEqual([
      ['unsolved', 'unsolved', 'stuck', true],
      ['hinted', 'done-for', 'stuck', true],
      ['unfinished', 'done-for', 'stuck', true],
      ['alone', 'practised', 'secure', false],
    ]);
  });

  it('checks a prediction’s answer against the task', () => {
    const answers = predictionOf(toTask(PREDICTION))!.answers;
    const [right, wrong] = [true, false].map((isRight): Attempt => ({
      kind: 'answer',
      program: PREDICTION.start!,
      answer: printAnswer(answers.find((end) => end.isRight === isRight)!),
      correct: true,
    }));
    const given = { first: [right], second: [wrong, right], never: [wrong] };
    const logs = Object.entries(given).map(([label, attempts]) => ({
      ...logOf(label, []),
      tasks: [workOn(PREDICTION, attempts)],
    }));
    expect(resultsOf(reportOn(logs, [PREDICTION]))).toEqual({
      first: ['unaided'],
      second: ['missed'],
      never: ['unsolved'],
    });
  });

  it('sets aside work on another version of a task, but not for a new title or a pinned hint', () => {
    const log = logOf('Ana', [WIN_CORNER], [WIN_HALL]);
    const reworded = {
      ...CORNER,
      title: 'Bend',
      pinnedHints: [{ program: 'move', next: 'move; turn left' }],
    };
    const widened = { ...HALL, maze: ['######', '#S..G#', '#.####'] };
    const report = reportOn([log, logOf('Ben', [], [WIN_HALL])], [widened, reworded]);
    expect(resultsOf(report)).toEqual({ Ana: ['unknown', 'unaided'] });
    expect(report.notes).toEqual([expect.stringMatching(/Hall.*another version.*Ana/)]);
    expect(report.leftOut).toMatchObject([{ file: '1.attempts.json', kind: 'other-version' }]);
  });

  it('keeps each pupil’s latest log, in any order, and tells two pupils with the same work apart', () => {
    const first = logOf('Ana', [run('move')]);
    const later = { ...logOf('Ana', [run('move'), WIN_CORNER]), saves: 2 };
    expect(kindsLeftOut([first, later, later])).toEqual(['0 replaced', '2 repeated']);
    expect(kindsLeftOut([later, first])).toEqual(['1 replaced']);
    expect(Object.keys(resultsOf(reportOn([later, { ...later, id: 'another' }])))).toEqual(['Ana', 'Ana 2']);
  });

  it('knows an older page’s later log only by work that two pupils would hardly share', () => {
    const telling = [run(MIRRORED), run('move; move'), run('turn right')];
    const pair = (begun: Attempt[]) => [older(logOf('', begun)), older(logOf('', [...begun, WIN_CORNER]))];
    expect(kindsLeftOut(pair(telling))).toEqual(['0 replaced']);
    expect(kindsLeftOut(pair(telling.slice(0, 1)))).toEqual([]);
  });

  it('leaves out another lesson’s log, and one whose program is not of this world', () => {
    const foreign = {
      ...logOf('Ana', []),
      tasks: [workOn(exampleFile('hour-of-code/04', { id: 'x' }), [run('move')])],
    };
    expect(kindsLeftOut([foreign, logOf('Ben', [run('get nectar')])])).toEqual(['0 foreign', '1 damaged']);
  });

  it('reads the last release’s log, even after a hint is pinned, and leaves unknown what it cannot tell', () => {
    const [corner, ...others] = releasedLesson();
    const pinnedHints = [...(corner.pinnedHints ?? []), { program: 'turn left', next: '' }];
    const report = reportOn([released('Released.attempts.json')], [{ ...corner, pinnedHints }, ...others]);
    expect(resultsOf(report)).toEqual({ 0: ['solved', 'solved', 'solved', 'unsolved'] });
    expect(report.hints.outcomes).toMatchObject({ unknown: 7, followed: 0 });
    expect([report.leftOut, report.notes]).toEqual([[], []]);
  });

  it('has a prediction for each task that asks for a program', () => {
    const predicted = predictLesson(lessonOf([CORNER, PREDICTION]));
    expect(Object.keys(predicted)).toEqual(['task 0']);
    expect(predicted['task 0']!.programs).toContain(MIRRORED);
    expect(predictLesson(lessonOf([HALL]))['task 0']!.programs).not.toEqual(predicted['task 0']!.programs);
  });
});

describe('a teacher’s sheet', () => {
  it('has the author’s mistakes first, then wrong programs of different kinds, and names a task it cannot play', () => {
    const { tasks, notes } = sheetOf(
      lessonOf([CORNER, { ...HALL, solutions: ['move'] }, { ...HALL, solutions: undefined }]),
    );
    expect(tasks[0].mistakes[0]).toMatchObject({
      name: 'Cuts the corner',
      advice: '“Walls are solid.”',
      isAuthors: true,
    });
    expect(notes).toEqual([expect.stringContaining('“Hall” is left out')]);
    for (const { task, mistakes } of tasks) {
      expect(isSolved(task, task.solutions[0])).toBe(true);
      expect(new Set(mistakes.map(({ advice }) => advice)).size).toBe(mistakes.length);
      expect(mistakes.length).toBeGreaterThan(0);
      expect(mistakes.filter(({ program }) => isSolved(task, program!))).toEqual([]);
    }
  });

  it('gives a prediction’s answer', () => {
    expect(sheetOf(lessonOf([PREDICTION])).tasks[0].answer).toMatchObject({ x: 2, y: 2 });
  });
});
