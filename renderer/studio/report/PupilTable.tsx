import type { ReactNode } from 'react';
import type { Level, Pupil, Topic } from '../../../shared/report/report';
import { LEVEL_NAMES, RESULT_NAMES, TOPIC_NAMES } from '../../../shared/report/words';
import { Panel, type Tone } from '../ui/surfaces';
import { useReport } from './context';
import { ResultKey, ResultMark } from './ResultMarks';

const TONES: Readonly<Record<Level, Tone>> = {
  secure: 'good',
  'with-help': 'caution',
  stuck: 'bad',
  unknown: 'neutral',
  'not-reached': 'neutral',
};

export function PupilTable(): ReactNode {
  const { report, shortened } = useReport();
  const { pupils, topics } = report;
  return (
    <Panel
      title="Pupils and concepts"
      help="One mark for each task that needs the concept. Secure: at least two thirds of those tried were solved unaided. Stuck: half or more were unsolved or done for the pupil."
    >
      <ResultKey />
      <div className="report-wide">
        <table className="table report-pupils">
          <thead>
            <tr>
              <th scope="col">Pupil</th>
              {topics.map((topic) => (
                <th key={topic} scope="col">
                  {TOPIC_NAMES[topic]}
                </th>
              ))}
              <th scope="col">Needs help with</th>
            </tr>
          </thead>
          <tbody>
            {pupils.slice(0, shortened?.pupils).map((pupil) => (
              <tr key={pupil.name}>
                <th scope="row" title={pupil.file}>
                  <bdi>{pupil.name}</bdi>
                </th>
                {topics.map((topic, index) => (
                  <TopicCell key={topic} {...{ pupil, topic }} level={pupil.levels[index]} />
                ))}
                <td dir="auto">{pupil.helpWith}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {shortened && pupils.length > shortened.pupils && <div>{shortened.more}</div>}
    </Panel>
  );
}

function TopicCell({ pupil, topic, level }: { pupil: Pupil; topic: Topic; level: Level }): ReactNode {
  const { tasks } = useReport().report;
  return (
    <td className={`report-level tone-${TONES[level]}`}>
      <b>{LEVEL_NAMES[level]}</b>
      <span>
        {tasks.map(({ name, title, topics }, index) => {
          const { result } = pupil.tasks[index];
          const label = `${title}: ${RESULT_NAMES[result]}`;
          return topics.includes(topic) && <ResultMark key={name} {...{ result, label }} />;
        })}
      </span>
    </td>
  );
}
