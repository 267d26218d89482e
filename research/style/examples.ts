import { markChoices } from '../../main/training/demonstrations';
import { toPlayableTask } from '../../shared/checks/playable';
import type { Demonstration } from '../../shared/bundle/training-types';
import { isSolved, type Task } from '../../shared/task/task';
import { circumstancesOf } from '../../shared/policy/style/circumstances';
import { Targets } from '../../shared/policy/targets/targets';
import { assess, type Assessment } from '../../shared/policy/candidates/assessment';
import { Shortlister } from '../../shared/policy/candidates/shortlist';
import { traitNames, traitsOf } from '../../shared/policy/style/traits';
import { parseProgram } from '../../shared/language/parse';
import { seededRandom, type Random } from '../../shared/random';
import { exampleFiles } from '../example-files';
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
  return hints.flatMap((hint) => {
    const program = parseProgram(hint.program);
    if (isSolved(task, program)) return [];
    const assessment = assess(shortlister.shortlistFor(program));
    return [exampleOf(assessment, markChoices(assessment.candidates, hint))];
  });
}

/** Teachers' hints are for mazes, so the drills that stand in for them mostly are too. */
const DRILLS_PER_TASK = { maze: 60, other: 10 };
const STEPS_TO_FOLLOW = 4;

/** Follows sensible edits for a few steps from each drawn program, so that the later stages are drilled too. */
function drillExamples(task: Task, count: number, random: Random): StyleExample[] {
  const shortlister = new Shortlister(task, new Targets(task, []));
  const draw = drillPrograms(task, random);
  const examples: StyleExample[] = [];
  while (examples.length < count) {
    let program = draw();
    for (let step = 0; step < STEPS_TO_FOLLOW && !isSolved(task, program); step++) {
      const assessment = assess(shortlister.shortlistFor(program));
      const isRight = sensibleEdits(assessment);
      examples.push(exampleOf(assessment, isRight));
      program = assessment.candidates[random.weighted(isRight.map(Number))].next;
    }
  }
  return examples;
}

/** Drills on every example task. No teacher's hint is used to label them. */
export function drillsOnExamples(): StyleExample[] {
  const random = seededRandom(1);
  return exampleFiles().flatMap((file) =>
    drillExamples(toPlayableTask(file), DRILLS_PER_TASK[file.world ? 'other' : 'maze'], random),
  );
}
