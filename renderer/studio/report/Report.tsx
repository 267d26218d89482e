import type { ReactNode } from 'react';
import { Panel } from '../ui/surfaces';
import { count } from '../ui/words';
import { ReportContext, useReport, type ReportProps } from './context';
import { HelpGroups } from './HelpGroups';
import { Hints } from './Hints';
import { GaveUp, Mistakes } from './Mistakes';
import { PupilTable } from './PupilTable';
import { TaskTable } from './TaskTable';
import './report.css';

/** The same in the studio and on paper. */
export function Report(props: ReportProps): ReactNode {
  return (
    <ReportContext value={props}>
      {props.report.pupils.length > 0 && (
        <>
          <HelpGroups />
          <PupilTable />
          <TaskTable />
          <Mistakes />
          <GaveUp />
          <Hints />
        </>
      )}
      <LeftOut />
    </ReportContext>
  );
}

function LeftOut(): ReactNode {
  const { leftOut, notes } = useReport().report;
  if (leftOut.length + notes.length === 0) return null;
  return (
    <Panel
      title="Not counted"
      className="report-left-out"
      help={leftOut.length > 0 && `${count(leftOut.length, 'file')} left out.`}
    >
      <ul>
        {leftOut.map(({ file, message }, index) => (
          <li key={index}>
            <b>
              <bdi>{file}</bdi>:
            </b>{' '}
            {message}
          </li>
        ))}
        {notes.map((note, index) => (
          <li key={`note ${index}`}>{note}</li>
        ))}
      </ul>
    </Panel>
  );
}
