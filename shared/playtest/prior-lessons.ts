import type { Task } from '../task/task';
import { sizeOf } from '../language/program';
import type { Random } from '../random';
import { newStudent, type Student } from '../simstudent/core/student';
import { PROGRAM_DOMAIN } from '../simstudent/programs/domain';
import { Draft, type EditCheck } from '../simstudent/programs/draft';
import { drill } from '../simstudent/programs/teacher';
import { HABITS } from './habits';
import { practiceFor } from './practice';
import { workPracticeFor } from './work-practice';

/** One SimStudent at each stage: as it comes to the task, then after each lesson on the task itself. */
export type Stages = readonly Student[];

const ALWAYS_NOTICED = 8;
const ROUNDS_OF_PRACTICE = 2;
/** How much of the task each further lesson goes through. Twice the size is the whole, with moving on. */
const SHARES_SHOWN = [0.5, 0.75, 2, 2];

/**
 * Gives a function that teaches one more SimStudent. Each misses some features, as with weak prior
 * knowledge, and has had too little practice for its rules to be right.
 */
export function priorLessonsFor(task: Task, check?: EditCheck, taught?: Student): (random: Random) => Stages {
  const work = workPracticeFor(task).map(Draft.begin);
  const courses = [false, true].map((mirrored) => [...practiceFor(task, mirrored).map(Draft.begin), ...work]);
  const steps = Math.max(...task.solutions.map(sizeOf));
  const own = Draft.begin(task);

  const practise = (random: Random): Student => {
    const noticed = [...PROGRAM_DOMAIN.predicates].filter(
      (_, at) => at < ALWAYS_NOTICED || random.next() < HABITS.notices,
    );
    let student = newStudent({ ...PROGRAM_DOMAIN, predicates: new Map(noticed) });
    for (let round = 0; round < ROUNDS_OF_PRACTICE; round++) {
      for (const index of courses[0].keys()) student = drill(student, random.pick(courses)[index], check);
    }
    return student;
  };

  return (random) => {
    let student = taught && random.next() < HABITS.followsAuthor ? taught : practise(random);
    const stages = [student];
    for (const share of SHARES_SHOWN) {
      student = drill(student, own, check, Math.ceil(share * steps));
      stages.push(student);
    }
    return stages;
  };
}
