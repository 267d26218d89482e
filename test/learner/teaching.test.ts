import { describe, expect, it } from 'vitest';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import { measureTeaching } from '../../shared/playtest/compare';
import { propose } from '../../shared/simstudent/core/student';
import { writeUnaided } from '../../shared/simstudent/programs/unaided';
import { Draft, MOVE_ON, actOf } from '../../shared/simstudent/programs/draft';
import { record, resume, takeBack, type Answer } from '../../shared/simstudent/programs/record';
import { editCheckFor, thinkAt } from '../../shared/simstudent/programs/reflect';
import { taughtDemonstrations } from '../../shared/simstudent/programs/demonstrations';
import { replay } from '../../shared/simstudent/programs/replay';
import { rightSteps } from '../../shared/simstudent/programs/teacher';
import { describeStep, listRules } from '../../shared/simstudent/programs/words';
import { programsOfWrongRule } from '../../shared/simstudent/programs/wrong-rule';
import { NOTHING_TAUGHT, taughtSchema, type Taught } from '../../shared/simstudent/taught';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { describeOutcome } from '../../shared/wording/outcome';
import { CLASSIC_TASKS, exampleFile, exampleTask } from '../support/tasks';

const FOUR = exampleFile('hour-of-code/04');
const FIVE = exampleFile('hour-of-code/05');
const stepOf = (text: string) => (text === 'on' ? MOVE_ON : actOf(parseProgram(text)[0]));
const draftOf = (taught: Taught, file: TaskFile) => resume(taught, file, toTask(file));
const rulesOf = (taught: Taught) => listRules(replay(taught).student).map(({ text }) => text);
const idsOf = (taught: Taught) => listRules(replay(taught).student).map(({ id }) => id);

/** Answers such as `no move`, each given where the learner has got to. */
function teach(file: TaskFile, script: string[], taught = NOTHING_TAUGHT) {
  for (const line of script) {
    const [word, ...rest] = line.split(' ');
    const kind = (word === 'show' ? 'demonstration' : word) as Answer['kind'];
    taught = record(taught, file, draftOf(taught, file), [{ kind, step: stepOf(rest.join(' ')) }]);
  }
  return taught;
}

const ON_FOUR = teach(FOUR, [
  'show move',
  'no move',
  'show turn left',
  'yes move',
  'yes turn right',
  'yes move',
  'show on',
]);

describe('writing block by block', () => {
  it.each(CLASSIC_TASKS)('can write the solution of %s', (name) => {
    const task = exampleTask(name);
    let draft = Draft.begin(task);
    while (!draft.isDone) {
      expect(describeStep(draft, rightSteps(draft)[0])).toMatch(/^[A-Z].*\.$/);
      draft = draft.after(rightSteps(draft)[0])!;
    }
    expect(printProgram(draft.program)).toBe(printProgram(task.solutions[0]));
  });

  it('keeps to the toolbox and the limits, and leaves no body empty', () => {
    const loop = Draft.begin(exampleTask('blockly-games/03')).after(stepOf('repeat until goal { }'))!;
    expect(loop.after(stepOf('if path left { }'))).toBeUndefined();
    expect(loop.after(MOVE_ON)).toBeUndefined();
    expect(loop.after(stepOf('move'))?.isDone).toBe(true);
  });
});

describe('teaching', () => {
  it('gives rules in plain words', () => {
    expect(rulesOf(ON_FOUR)).toContain('When the way goes straight on, add “move forward”.');
    expect(rulesOf(ON_FOUR).join()).toContain('add “turn left/right”, set to the side of the next turn.');
  });

  it('survives being saved, and carries to another task', () => {
    const saved = taughtSchema.parse(JSON.parse(JSON.stringify(ON_FOUR)));
    const { program } = writeUnaided(replay(saved).student, Draft.begin(toTask(FIVE)));
    expect(printProgram(program)).toBe(FIVE.solutions![0]);
    expect(draftOf(saved, FOUR).isDone).toBe(true);
    expect(draftOf(saved, { ...FOUR, facing: 'north' }).program).toEqual([]);
  });

  it('stops itself before an act that the grammar cannot produce', () => {
    const file = exampleFile('hour-of-code/10');
    const taught = teach(file, ['show repeat until goal { }']);
    const [{ student }, draft] = [replay(taught), draftOf(taught, file)];
    expect(thinkAt(student, draft).proposals[0].act.action).toBe('repeat until goal');
    const thought = thinkAt(student, draft, editCheckFor(draft.task));
    expect(thought).toMatchObject({
      proposals: [],
      stopped: [{ reason: expect.stringContaining('repeat until goal') }],
    });
    expect(listRules(thought.student)[0].text).toBe('When I am not inside a loop, add “repeat until goal”.');
  });

  it('names the answer that a contradiction replaces, and can take it back', () => {
    const first = teach(FOUR, ['show move']);
    const denied = record(first, FOUR, Draft.begin(toTask(FOUR)), [{ kind: 'no', step: stepOf('move') }]);
    expect(replay(denied).history.map(({ overruled }) => overruled)).toEqual([[], [0]]);
    expect(rulesOf(denied)).toEqual([]);
    expect(taughtDemonstrations(denied, toTask(FOUR))).toEqual([]);
    expect(takeBack(denied)).toEqual(first);
    expect(takeBack(first)).toEqual(NOTHING_TAUGHT);
  });

  it('explains a count by the maze where it can, and else memorises it', () => {
    const file = exampleFile('hour-of-code/06');
    expect(rulesOf(teach(file, ['show repeat 4 { }']))[0]).toContain(
      'one less than the length of the next stretch',
    );
    expect(replay(teach(file, ['show repeat 77 { }'])).history[0].memorised).toBe(true);
  });

  it('refuses saved answers that make no sense, naming the answer', () => {
    const spoil = (change: object) => () =>
      replay({ ...ON_FOUR, moments: ON_FOUR.moments.with(1, { ...ON_FOUR.moments[1], ...change }) });
    expect(spoil({ cursor: [0, 0, 0] })).toThrow('answer 2: Its place is not in its program.');
    expect(spoil({ cursor: [] })).toThrow('answer 2: Its place');
    expect(spoil({ task: 3 })).toThrow('answer 2: Its task is missing.');
    expect(spoil({ program: 'jump' })).toThrow('answer 2: Line 1');
  });
});

describe('what the hint policy gets', () => {
  it('has the steps shown or agreed to on that puzzle', () => {
    const demonstrations = taughtDemonstrations(ON_FOUR, toTask(FOUR));
    expect(demonstrations).toHaveLength(5);
    expect(demonstrations).toContainEqual({ program: 'move', next: ['move; turn left'] });
  });

  it('has steps on another puzzle from confirmed rules alone', () => {
    expect(taughtDemonstrations(ON_FOUR, toTask(FIVE))).toEqual([]);
    const confirmed = idsOf(ON_FOUR).filter((id) => id.startsWith('move('));
    const added = taughtDemonstrations({ ...ON_FOUR, confirmed }, toTask(FIVE)).map(({ program, next }) =>
      next[0].slice(program.length),
    );
    expect(added).toEqual(Array(5).fill('; move'));
  });

  it('has no step that leads away from every solution', () => {
    const wrong = teach(FOUR, ['show move', 'yes move']);
    expect(
      taughtDemonstrations({ ...wrong, confirmed: idsOf(wrong) }, toTask(FOUR)).flatMap(({ next }) => next),
    ).not.toContain('move; move');
  });

  it('follows a solution that only the teaching found', () => {
    expect(taughtDemonstrations(ON_FOUR, toTask({ ...FOUR, solutions: [] }))).toHaveLength(5);
  });
});

it('turns a wrong rule into programs by which a learner is shown the author’s message', () => {
  const taught = teach(FOUR, ['show move']);
  const [{ student }, draft] = [replay(taught), draftOf(taught, FOUR)];
  const programs = programsOfWrongRule(student, draft, propose(student, draft.memory)[0]);
  expect(programs).toEqual(
    expect.arrayContaining([
      'move; move',
      'move; move; turn left; move; turn right; move',
      'move; turn left; move; move',
    ]),
  );
  const task = toTask({ ...FOUR, misconceptions: [{ name: 'Walks on', message: 'Turn first.', programs }] });
  for (const program of programs)
    expect(describeOutcome(task, parseProgram(program)).text).toBe('Turn first.');
  expect(programs).not.toContain(FOUR.solutions![0]);
});

describe('an automatic teacher', () => {
  it('brings a learner to master a lesson, with or without reflection', () => {
    const lesson = CLASSIC_TASKS.filter((name) => name.startsWith('blockly')).map((name) =>
      exampleTask(name),
    );
    const [on, off] = [true, false].map((reflection) => measureTeaching(lesson, reflection, 1).inOrder);
    expect([on.mastered, off.mastered, off.reflections]).toEqual([10, 10, 0]);
    expect(on.reflections).toBeGreaterThan(0);
  });

  it('gives up on tasks that look the same and want different steps', () => {
    const lesson = [
      FOUR.solutions![0],
      'move; turn right; turn right; turn right; move; turn right; move',
    ].map((solution) => toTask({ ...FOUR, solutions: [solution] }));
    expect(measureTeaching(lesson, false, 1).inOrder.mastered).toBeLessThan(2);
  });
});
