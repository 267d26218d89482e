import { stringify } from 'csv-stringify/sync';
import type { LessonReport } from '../../shared/report/report';
import { LEVEL_NAMES, RESULT_NAMES, TOPIC_NAMES } from '../../shared/report/words';
import type { OutputKind } from '../files/outputs';

const FIRST_COLUMNS = ['Pupil', 'Needs help with', 'Commonest mistake'];
const LAST_COLUMN = 'Log file';

/** One row for each pupil. Text is quoted, and an apostrophe keeps a spreadsheet from running it as a formula. */
export function reportAsCsv({ topics, tasks, pupils }: LessonReport): string {
  const header = [
    ...FIRST_COLUMNS,
    ...topics.map((topic) => TOPIC_NAMES[topic]),
    ...tasks.flatMap(({ title }, index) =>
      ['', ': runs', ': hints'].map((part) => `${index + 1}. ${title}${part}`),
    ),
    LAST_COLUMN,
  ];
  const rows = pupils.map((pupil) => [
    pupil.name,
    pupil.helpWith,
    pupil.mainMistake,
    ...pupil.levels.map((level) => LEVEL_NAMES[level]),
    ...pupil.tasks.flatMap(({ result, runs, hints }) => [
      RESULT_NAMES[result],
      ...(result === 'unknown' ? [undefined, undefined] : [runs, hints]),
    ]),
    pupil.file,
  ]);
  return stringify([header, ...rows], {
    bom: true,
    quoted_string: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  });
}

/** One that a teacher has added a column to, or saved from a spreadsheet, is theirs. */
export const CSV_KIND: OutputKind = {
  name: 'a class report that Clew wrote',
  isOne(bytes) {
    const [header] = bytes.toString().split('\r\n', 1);
    return header.startsWith(`\ufeff"${FIRST_COLUMNS.join('","')}"`) && header.endsWith(`"${LAST_COLUMN}"`);
  },
};
