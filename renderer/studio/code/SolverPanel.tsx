import { Check, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { parseProgram } from '../../../shared/language/parse';
import { printProgram } from '../../../shared/language/print';
import { sizeOf } from '../../../shared/language/program';
import { call } from '../connection';
import { adoptSolution } from '../intents/add-program';
import { toResult } from '../state/parsed';
import { useJob } from '../state/use-job';
import { goTo } from '../state/view';
import { useMessagesOf } from '../state/wording';
import { Button } from '../ui/Button';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { Panel } from '../ui/surfaces';
import { count } from '../ui/words';
import { solverInputOf } from './slots';

const PAUSE_MS = 300;

export function SolverPanel({ file }: { file: TaskFile }): ReactNode {
  const messages = useMessagesOf(file);
  const puzzle = solverInputOf(file);
  const { value, error, isPending } = useJob(
    JSON.stringify(['solve', puzzle]),
    (signal) => call('solve', { file: puzzle }, { signal }),
    PAUSE_MS,
  );
  const found = isPending ? [] : (value?.solutions ?? []).map(parseProgram);
  const listed = (file.solutions ?? []).map((text) => toResult(() => printProgram(parseProgram(text))).value);
  const summary = isPending
    ? 'Searching…'
    : found.length === 0
      ? (error ??
        value?.obstacle ??
        'Clew found none in the time it had. A solution that you build will serve.')
      : `${count(sizeOf(found[0]), 'block')}. ${value?.provedShortest ? 'None can be shorter.' : 'Clew could not prove, in the time it had, that none is shorter.'}`;
  return (
    <Panel
      title={
        isPending || found.length === 0 || value?.provedShortest ? 'Shortest solutions' : 'Solutions found'
      }
      help={<span role="status">{summary}</span>}
      actions={isPending && <LoaderCircle className="spin muted" />}
    >
      <ul className="solver-list">
        {found.map((program, index) => {
          const text = printProgram(program);
          const isListed = listed.includes(text);
          return (
            <li key={text}>
              <ProgramBlocks program={program} messages={messages} />
              <Button
                variant={isListed ? 'quiet' : index === 0 && !listed.some(Boolean) ? 'primary' : 'plain'}
                icon={isListed ? Check : undefined}
                aria-label={`${isListed ? 'In use' : 'Use'}: ${text}`}
                onPress={() =>
                  isListed
                    ? goTo({ slot: { field: 'solutions', index: listed.indexOf(text) } })
                    : adoptSolution(text)
                }
              >
                {isListed ? 'In use' : 'Use'}
              </Button>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
