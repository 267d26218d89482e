import { SIMULATED_NOTICE } from '../../shared/playtest/report';
import { RESULTS, type Example, type LessonReport, type Predictions } from '../../shared/report/report';
import { describeOutcomes, LEVEL_NAMES, oneLine, RESULT_NAMES, TOPIC_NAMES } from '../../shared/report/words';
import { formatTable, percent } from '../cli/table';

const MOST_MISTAKES = 6;

/** The report for a terminal. */
export function reportAsText(report: LessonReport, simulated?: Predictions): string {
  const { title, topics, tasks, pupils, help, mistakes, hints } = report;
  const show = ({ task, program }: Example): string =>
    `${oneLine(tasks[task].title)}: ${program || '(no blocks)'}`;
  const counted = (example: Example): string => `    ${example.pupils} × ${show(example)}`;
  const results = RESULTS.filter((result) => tasks.some((task) => task.results[result] > 0));
  const predicted = (name: string): string[] => {
    const prediction = simulated?.[name];
    return prediction ? [percent(prediction.solveRate), prediction.mainMistake ?? ''] : ['', ''];
  };
  const taskRows = [
    [
      'Task',
      ...results.map((result) => RESULT_NAMES[result]),
      'Commonest mistake',
      ...(simulated ? ['Simulated: solve it', 'Simulated: mistake'] : []),
    ],
    ...tasks.map((task) => [
      task.title,
      ...results.map((result) => `${task.results[result]}`),
      task.mainMistake ?? '',
      ...(simulated ? predicted(task.name) : []),
    ]),
  ];
  const pupilRows = [
    ['Pupil', ...topics.map((topic) => TOPIC_NAMES[topic]), 'Needs help with'],
    ...pupils.map(({ name, levels, helpWith }) => [
      name,
      ...levels.map((level) => LEVEL_NAMES[level]),
      helpWith ?? '',
    ]),
  ];
  const sections: [string, string[]][] = [
    [
      'Who needs help',
      help.flatMap((group) => [
        `  ${oneLine(group.name)}: ${group.pupils.join(', ')}`,
        `    ${oneLine(group.advice)}`,
      ]),
    ],
    ['Pupils and concepts', [toTable(pupilRows)]],
    [
      'Tasks',
      [toTable(taskRows), ...(simulated ? [`The simulated class had no hints. ${SIMULATED_NOTICE}`] : [])],
    ],
    [
      'The commonest mistakes',
      mistakes
        .slice(0, MOST_MISTAKES)
        .flatMap((one) => [
          `  ${oneLine(one.name)} (${one.pupils} of ${pupils.length})`,
          ...one.examples.map(counted),
        ]),
    ],
    ['Where pupils gave up', tasks.flatMap(({ gaveUpAt }) => gaveUpAt.map(counted))],
    ['Hints', [describeOutcomes(hints.outcomes)].filter(Boolean).map((line) => `  ${line}`)],
    ...(['nowhere', 'followed'] as const).map((kind): [string, string[]] => [
      kind === 'nowhere' ? 'Hints that led nowhere' : 'Hints that were followed',
      hints[kind].map(
        (hint) => `  ${show(hint)} → ${hint.to ?? '(unknown)'} (${describeOutcomes(hint.outcomes)})`,
      ),
    ]),
  ];
  return [
    `${oneLine(title)}: ${pupils.length} ${pupils.length === 1 ? 'pupil' : 'pupils'}`,
    ...sections.map(([heading, lines]) => [heading, ...(lines.length > 0 ? lines : ['  None'])].join('\n')),
  ].join('\n\n');
}

function toTable(rows: readonly string[][]): string {
  return formatTable(rows.map((row) => row.map((cell) => oneLine(cell).replaceAll('|', '\\|'))));
}
