import { describe, expect, it } from 'vitest';
import {
  ALGEBRA_DOMAIN,
  leftOf,
  perceiveTable,
  rightOf,
  stepOf,
} from '../../shared/simstudent/algebra/domain';
import { learnAlgebraGrammar, splitStep } from '../../shared/simstudent/algebra/grammar';
import { MOST_APPLICATIONS, explanations, printFormula } from '../../shared/simstudent/core/how';
import {
  demonstrate,
  giveFeedback,
  newStudent,
  propose,
  think,
  type Student,
} from '../../shared/simstudent/core/student';
import { printPattern } from '../../shared/simstudent/core/where';

const grammar = learnAlgebraGrammar();
const table = (...rows: string[]) => perceiveTable(grammar, rows);
const show = (student: Student, step: string, ...rows: string[]) => {
  const row = rows.length - 1;
  return demonstrate(student, table(...rows), {
    ...splitStep(step),
    selection: stepOf(row),
    focus: [leftOf(row), rightOf(row)],
  });
};
const says = (student: Student, ...rows: string[]) =>
  propose(student, table(...rows)).map(({ act }) => `${act.action} ${act.input}`);
const numbers = (...texts: number[]) => texts.map((text) => ({ type: 'number', text: `${text}` }));
const blank = newStudent(ALGEBRA_DOMAIN);
const divider = show(blank, 'divide 3', '3x = 6').student;

describe('how', () => {
  it('finds the shortest sequence of operators first', () => {
    const [first] = explanations(ALGEBRA_DOMAIN, numbers(7, 5), '42');
    expect(printFormula(first, String)).toBe('(0 + (0 × 1))');
  });

  it('drops an explanation that a second demonstration does not bear out', () => {
    const guessed = show(blank, 'write 4', '2x = 2').student;
    expect(says(guessed, '3x = 5')).toEqual(['write 6']);
    const { student } = show(guessed, 'write 8', '3x = 5');
    expect(student.rules).toHaveLength(1);
    expect(says(student, '10x = 7')).toEqual(['write 17']);
  });

  it('memorises a demonstration that nothing explains, and says so', () => {
    const { student, memorised } = show(blank, 'divide 3.14159', '3x = 6');
    expect(memorised).toBe(true);
    expect(says(student, '5x = 1')).toEqual(['divide 3.14159']);
    expect(show(blank, 'divide 3', '3x = 6').memorised).toBe(false);
  });

  it('gives up on a search that would go on for ever', () => {
    let calls = 0;
    const operators = [
      { name: '%%', takes: ['number', 'number'], gives: 'number', apply: () => `${++calls}` },
    ];
    const domain = { ...ALGEBRA_DOMAIN, operators, longestExplanation: Infinity };
    expect([...explanations(domain, numbers(1, 2, 3, 4, 5, 6), 'never')]).toEqual([]);
    expect(calls).toBe(MOST_APPLICATIONS);
  });
});

describe('where', () => {
  it('starts with the exact path', () => {
    expect(says(divider, '4x = 12')).toEqual(['divide 4']);
    expect(says(divider, '12 = 4x')).toEqual([]);
  });

  it('widens only the level that the examples differ in', () => {
    const { student } = show(divider, 'divide 5', '11 = 5x');
    expect(student.rules.map(({ where }) => printPattern(where[1]))).toEqual(['row 1 > any side > part 1']);
    expect(says(student, '12 = 4x')).toEqual(['divide 4']);
  });

  it('leaves it to when-learning to pick among the rows that a widened path finds', () => {
    let { student } = show(divider, 'divide 2', '2x+1 = 9', '2x = 8');
    const memory = table('4x = 9', '5x = 7');
    for (const { act } of propose(student, memory)) {
      student = giveFeedback(student, memory, act, act.input === '5' && act.selection[0] === 1).student;
    }
    const acts = propose(student, table('2x = 9', '3x = 9', '7x = 7')).map(({ act }) => act);
    expect(acts).toEqual([{ selection: stepOf(2), action: 'divide', input: '7' }]);
  });
});

describe('feedback', () => {
  const act = { selection: stepOf(0), action: 'divide', input: '3' };

  it('lets the latest of two contradictory answers hold, and names the other', () => {
    const denied = giveFeedback(divider, table('3x = 6'), act, false);
    expect(denied.overruled.map((earlier) => earlier.act)).toEqual([act]);
    expect(says(denied.student, '3x = 6')).toEqual([]);
    const restored = show(denied.student, 'divide 3', '3x = 6');
    expect(restored.overruled).toHaveLength(1);
    expect(says(restored.student, '3x = 6')).toEqual(['divide 3']);
  });

  it('turns an act that fails reflection into a negative example, and goes on to another rule', () => {
    const { student } = demonstrate(divider, table('-y = 5'), { ...act, input: '-1', focus: [leftOf(0)] });
    const thought = think(student, table('-x = 2'), ({ input }) =>
      input === '-' ? 'Not a number.' : undefined,
    );
    expect(thought.stopped).toEqual([{ act: { ...act, input: '-' }, reason: 'Not a number.' }]);
    expect(thought.proposals[0].act.input).toBe('-1');
    expect(says(thought.student, '-z = 9')).toEqual(['divide -1']);
    expect(says(thought.student, '4z = 9')[0]).toBe('divide 4');
  });
});
