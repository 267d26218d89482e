import type { Demonstration } from '../../../shared/bundle/training-types';
import { isSolved, type Task } from '../../../shared/task/task';
import { circumstancesOf } from '../../../shared/policy/circumstances';
import { Targets } from '../../../shared/policy/targets';
import { assess, type Assessment } from '../../../shared/policy/assessment';
import { Shortlister } from '../../../shared/policy/shortlist';
import { traitNames, traitsOf } from '../../../shared/policy/traits';
import { parseProgram } from '../../../shared/language/parse';
import { printProgram } from '../../../shared/language/print';
import type { Random } from '../../../shared/random';
import { drillPrograms, sensibleEdits } from './drills';

export interface StyleExample {
  readonly circumstances: Float32Array;
  readonly traitNames: readonly string[];
  /** For each candidate edit. */
  readonly traits: readonly (readonly number[])[];
  readonly isRight: readonly boolean[];
}

function exampleOf(assessment: Assessment, isRight: readonly boolean[]): StyleExample {
  return {
    circumstances: circumstancesOf(assessment),
    traitNames: traitNames(assessment),
    traits: assessment.candidates.map((candidate) => traitsOf(assessment, candidate)),
    isRight,
  };
}

/** One example for each unsolved program, even where no teacher's hint is among the candidates. */
export function teacherExamples(task: Task, hints: readonly Demonstration[]): StyleExample[] {
  const shortlister = new Shortlister(task, new Targets(task, []));
  return hints.flatMap(({ program: text, next }) => {
    const program = parseProgram(text);
    if (isSolved(task, program)) return [];
    const assessment = assess(shortlister.survey(program));
    const wanted = next.map((other) => printProgram(parseProgram(other)));
    return [
      exampleOf(
        assessment,
        assessment.candidates.map((candidate) => wanted.includes(candidate.text)),
      ),
    ];
  });
}

const STEPS_TO_FOLLOW = 4;

/** Follows sensible edits for a few steps from each drawn program, so that the later stages are drilled too. */
export function drillExamples(task: Task, count: number, random: Random): StyleExample[] {
  const shortlister = new Shortlister(task, new Targets(task, []));
  const draw = drillPrograms(task, random);
  const examples: StyleExample[] = [];
  while (examples.length < count) {
    let program = draw();
    for (let step = 0; step < STEPS_TO_FOLLOW && !isSolved(task, program); step++) {
      const assessment = assess(shortlister.survey(program));
      const isRight = sensibleEdits(assessment);
      examples.push(exampleOf(assessment, isRight));
      program = assessment.candidates[random.weighted(isRight.map(Number))].next;
    }
  }
  return examples;
}
