import { readFileSync } from 'node:fs';
import { learnAlgebraGrammar } from '../../shared/simstudent/algebra/grammar';
import { wins } from '../../shared/task/task';
import { parseProgram } from '../../shared/language/parse';
import { exampleTask } from '../support/tasks';

const linesOf = (path: string) =>
  readFileSync(`${process.env.CLEW_REFERENCE}/data/${path}`, 'utf8').trim().split(/\r?\n/);

export function acceptedAlgebraInputs(outcome: string) {
  const grammar = learnAlgebraGrammar();
  const rows = linesOf('algebra/steps.tsv')
    .map((line) => line.split('\t'))
    .filter((row) => row[4] === outcome);
  return { accepted: rows.filter((row) => grammar.parse(row[3]).probability > 0).length, total: rows.length };
}

export function realWrongSubmissionsOf4(): Map<string, number> {
  const task = exampleTask('hour-of-code/04');
  const rows = linesOf('hour-of-code/04-submissions.jsonl').map((line) => JSON.parse(line));
  return new Map(
    rows
      .filter(({ program }) => !wins(task, parseProgram(program)))
      .map(({ program, count }) => [program, count]),
  );
}

/** The class was tuned on the odd lines. The even ones were held out. */
export function realWrongProgramsOf18(part: 'tuned on' | 'held out'): string[] {
  const task = exampleTask('hour-of-code/18');
  return linesOf('hour-of-code/18-teacher-hints.jsonl')
    .filter((_, at) => at % 2 === (part === 'tuned on' ? 0 : 1))
    .map((line) => JSON.parse(line).program)
    .filter((program) => !wins(task, parseProgram(program)));
}
