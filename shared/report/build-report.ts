import { sumOf } from '../collections';
import { CONCEPTS } from '../language/concepts';
import { judgesOf, type Judge } from './judge';
import type { LessonTasks } from './lesson-tasks';
import { levelIn, neediness, needOf, type Need } from './needs';
import {
  HINT_OUTCOMES,
  REPORT_FORMAT,
  RESULTS,
  type CommonMistake,
  type Example,
  type HelpGroup,
  type HintUse,
  type LessonReport,
  type Level,
  type TaskReport,
  type Topic,
} from './report';
import { rosterOf, type GivenFile, type Member } from './roster';
import { commonest, countKinds, groupsOf } from './tally';

const MOST_EXAMPLES = 3;
const MOST_HINTS = 6;
const MOST_NAMED = 5;

interface Assessed extends Member {
  readonly levels: readonly Level[];
  readonly need?: Need;
  readonly neediness: number;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** A task counts as solved only by its own verdict on a logged program, and never on the log's word. */
export function buildReport(lesson: LessonTasks, files: readonly GivenFile[]): LessonReport {
  const { judges, notes } = judgesOf(lesson);
  const { members, leftOut } = rosterOf(judges, files);
  const topics = (['sequence', ...CONCEPTS] as const).filter((topic) =>
    judges.some((judge) => judge.topics.includes(topic)),
  );
  const pupils = members
    .map((member) => assess(member, judges, topics))
    .sort((a, b) => Number(!a.need) - Number(!b.need) || b.neediness - a.neediness || byName(a.name, b.name));
  return {
    format: REPORT_FORMAT,
    title: lesson.title,
    topics,
    tasks: judges.map((judge, task) => reportTask(judge, task, pupils)),
    pupils: pupils.map(({ name, file, works, levels, need }) => ({
      name,
      file,
      tasks: works.map(({ result, runs, hints, lastProgram }) => ({ result, runs, hints, lastProgram })),
      levels,
      mainMistake: commonest(works.flatMap(({ mistakes }) => mistakes.map(({ mistake }) => mistake.name))),
      helpWith: need?.name,
    })),
    help: helpGroups(pupils),
    mistakes: commonMistakes(pupils),
    hints: reportHints(pupils),
    leftOut,
    notes: [...notes, ...judges.flatMap((judge, task) => doubtsAbout(judge, task, pupils))],
  };
}

function assess(member: Member, judges: readonly Judge[], topics: readonly Topic[]): Assessed {
  const levels = topics.map((topic) => levelIn(topic, judges, member.works));
  return {
    levels,
    need: needOf(judges, member.works, levels),
    neediness: neediness(member.works),
    ...member,
  };
}

const keyOf = ({ task, program }: Omit<Example, 'pupils'>): string => `${task} ${program}`;

/** Each program is given once for each pupil who wrote it. */
function examplesOf(written: readonly Omit<Example, 'pupils'>[]): Example[] {
  return groupsOf(written, keyOf)
    .sort((a, b) => b.length - a.length || a[0].program.length - b[0].program.length)
    .slice(0, MOST_EXAMPLES)
    .map((same) => ({ task: same[0].task, program: same[0].program, pupils: same.length }));
}

function reportTask({ name, title, topics }: Judge, task: number, pupils: readonly Member[]): TaskReport {
  const works = pupils.map((pupil) => pupil.works[task]);
  const results = countKinds(
    RESULTS,
    works.map(({ result }) => result),
  );
  const tried = works.length - results['not-tried'] - results.unknown;
  const made = works.flatMap(({ mistakes }) => [...new Set(mistakes.map(({ mistake }) => mistake.name))]);
  const hasMovedOn = ({ works: own }: Member): boolean =>
    own[task].result === 'unsolved' &&
    (own[task].saysLeft || own.slice(task + 1).some(({ runs, hints }) => runs + hints > 0));
  return {
    name,
    title,
    topics,
    results,
    tried,
    meanRuns: sumOf(works, ({ runs }) => runs) / Math.max(1, tried),
    mainMistake: commonest(made),
    movedOn: pupils.filter(hasMovedOn).length,
    gaveUpAt: examplesOf(
      works.flatMap(({ lastProgram: program }) => (program === undefined ? [] : { task, program })),
    ),
  };
}

function helpGroups(pupils: readonly Assessed[]): HelpGroup[] {
  const needy = pupils.flatMap(({ name, need }) => (need ? { name, need } : []));
  return groupsOf(needy, ({ need }) => need.name).map((group) => ({
    name: group[0].need.name,
    advice: group[0].need.advice,
    pupils: group.map(({ name }) => name),
    example: examplesOf(group.flatMap(({ need }) => need.evidence)).at(0),
  }));
}

/** Counts pupils, so that one who tries the same thing twenty times is one. */
function commonMistakes(pupils: readonly Member[]): CommonMistake[] {
  const made = pupils.flatMap(({ name, works }) =>
    works.flatMap(({ mistakes }, task) =>
      mistakes.map(({ mistake, program }) => ({ mistake, program, task, name })),
    ),
  );
  return groupsOf(made, ({ mistake }) => mistake.name)
    .map((same) => ({
      ...same[0].mistake,
      pupils: new Set(same.map(({ name }) => name)).size,
      examples: examplesOf(same),
    }))
    .sort((a, b) => b.pupils - a.pupils);
}

function reportHints(pupils: readonly Member[]): LessonReport['hints'] {
  const asked = pupils.flatMap(({ name, works }) =>
    works.flatMap((work, task) => work.asked.map((hint) => ({ task, name, ...hint }))),
  );
  const outcomesOf = (some: typeof asked): HintUse['outcomes'] =>
    countKinds(
      HINT_OUTCOMES,
      some.map(({ outcome }) => outcome),
    );
  const uses = groupsOf(asked, (hint) => `${keyOf(hint)}\n${hint.to}`).map((same): HintUse => {
    const [{ task, program, to, reason }] = same;
    return {
      task,
      program,
      to,
      reason,
      pupils: new Set(same.map(({ name }) => name)).size,
      outcomes: outcomesOf(same),
    };
  });
  const mostOften = (outcome: 'followed' | 'nowhere', other: 'followed' | 'nowhere'): HintUse[] =>
    uses
      .filter(({ outcomes }) => outcomes[outcome] > 0)
      .sort((a, b) => b.outcomes[outcome] - a.outcomes[outcome] || a.outcomes[other] - b.outcomes[other])
      .slice(0, MOST_HINTS);
  return {
    outcomes: outcomesOf(asked),
    followed: mostOften('followed', 'nowhere'),
    nowhere: mostOften('nowhere', 'followed'),
  };
}

function doubtsAbout(judge: Judge, task: number, pupils: readonly Member[]): string[] {
  const list = (some: readonly Member[]): string =>
    some
      .slice(0, MOST_NAMED)
      .map(({ name }) => name)
      .join(', ') + (some.length > MOST_NAMED ? ` and ${some.length - MOST_NAMED} more` : '');
  const elsewhere = pupils.filter(({ otherVersions }) => otherVersions.includes(judge));
  const claiming = pupils.filter(({ works }) => works[task].isFalseClaim);
  return [
    elsewhere.length > 0 &&
      `“${judge.title}”: work on another version of it is not counted (${list(elsewhere)}).`,
    claiming.length > 0 &&
      `“${judge.title}”: not counted as solved where the log says so but holds nothing that solves it (${list(claiming)}).`,
  ].filter((note) => note !== false);
}
