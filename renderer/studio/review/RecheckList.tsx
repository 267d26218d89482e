import { Check, CheckCheck, Lightbulb, Pin } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import type { Hinter } from '../../../shared/hints/hinter';
import { approveHints, dropApprovals } from '../intents/approve-hint';
import { toResult, parsedTask } from '../state/parsed';
import { openDialog } from '../state/view';
import { useMessagesOf } from '../state/wording';
import { Button } from '../ui/Button';
import { Badge, Panel } from '../ui/surfaces';
import { count } from '../ui/words';
import { CorrectDialog } from './CorrectDialog';
import { confirm, drop, listRechecks, stillGiven, type Recheck } from './rechecks';
import { asksFor, describeSingleEdit, exactWords, toPin } from './corrections';
import type { Refusal } from './judge-correction';
import { ProgramChange } from './ProgramChange';
import { RefusalNotice } from './RefusalNotice';
import { RewordDialog } from './RewordDialog';
import { RunEnd } from './RunEnd';

interface Props {
  readonly file: TaskFile;
  /** Missing until the task is trained as it stands. */
  readonly hinter?: Hinter;
}

/** Shown whether or not the task is trained, and whatever mistakes the gallery has. */
export function RecheckList({ file, hinter }: Props): ReactNode {
  const rechecks = useMemo(() => listRechecks(file, hinter), [file, hinter]);
  const same = useMemo(() => (hinter ? stillGiven(rechecks, hinter) : []), [rechecks, hinter]);
  if (rechecks.length === 0) return null;
  const approved = rechecks.filter(({ kind }) => kind === 'approval');
  const actions = (
    <>
      {same.length > 1 && (
        <Button icon={CheckCheck} onPress={() => approveHints(same.map(({ entry }) => entry))}>
          Confirm the {same.length} that Clew still gives
        </Button>
      )}
      {approved.length > 1 && (
        <Button variant="quiet" onPress={() => dropApprovals(approved.map(({ entry }) => entry.program))}>
          Drop these {approved.length} approvals
        </Button>
      )}
    </>
  );
  return (
    <Panel
      className="rechecks"
      title={`${count(rechecks.length, 'hint')} to look at again`}
      help={`The task has changed since you reviewed these. An approval holds again once confirmed.${hinter ? '' : ' You can do that when the task is trained.'}`}
      actions={actions}
    >
      <ul className="gallery" aria-label="Hints to look at again" data-field="approvedHints">
        {rechecks.map((recheck) => (
          <RecheckCard
            key={JSON.stringify([recheck.kind, recheck.index, recheck.entry])}
            {...{ file, hinter, recheck }}
          />
        ))}
      </ul>
    </Panel>
  );
}

function RecheckCard({ file, hinter, recheck }: Props & { recheck: Recheck }): ReactNode {
  const { kind, entry } = recheck;
  const messages = useMessagesOf(file);
  const task = parsedTask(file).value;
  const [tried, setTried] = useState<{ hinter: Hinter; refusal?: Refusal }>();
  const refusal = recheck.refusal ?? (tried?.hinter === hinter ? tried?.refusal : undefined);
  const read = useMemo(() => toResult(() => toPin(entry)).value, [entry]);
  const given = useMemo(() => read && hinter?.hint(read.program), [hinter, read]);
  const words = entry.message ?? (read && describeSingleEdit(messages, read));
  return (
    <li className="card mistake-card">
      <div className="row recheck-facts">
        <Badge tone="caution" icon={kind === 'pin' ? Pin : Check}>
          {kind === 'pin' ? 'Pinned' : 'Approved'} earlier
        </Badge>
        {kind === 'pin' && !refusal && <span className="muted small">Learners still get it</span>}
      </div>
      <div className="mistake-body">
        {read ? (
          <ProgramChange from={read.program} to={read.to ?? read.next} messages={messages} />
        ) : (
          <code>{`${entry.program} → ${entry.to ?? entry.next}`}</code>
        )}
        {task && read && <RunEnd task={task} program={read.program} label="Where the program ends now" />}
      </div>
      {words && (
        <p className="row mistake-hint">
          <Lightbulb role="img" aria-label="Your hint" />
          <span className="grow">{words}</span>
        </p>
      )}
      {given?.status === 'hint' && read && !asksFor(read, given) && (
        <p className="muted small">Learners now get: {exactWords(given)}</p>
      )}
      <div aria-live="polite">{refusal && <RefusalNotice refusal={refusal} messages={messages} />}</div>
      <div className="row wrap tight mistake-buttons">
        <Button
          icon={Check}
          isDisabled={!hinter || refusal !== undefined}
          onPress={() => hinter && setTried({ hinter, refusal: confirm(recheck, hinter) })}
        >
          Confirm
        </Button>
        <Button variant="quiet" onPress={() => drop(recheck)}>
          {kind === 'pin' ? 'Unpin' : 'Drop'}
        </Button>
        {kind === 'pin' && !refusal && hinter && read && given?.status === 'hint' && (
          <Button
            variant="quiet"
            onPress={() => openDialog(<RewordDialog hinter={hinter} program={read.program} answer={given} />)}
          >
            Reword…
          </Button>
        )}
        <Button
          variant="quiet"
          isDisabled={given?.status !== 'hint'}
          onPress={() =>
            hinter && read && openDialog(<CorrectDialog hinter={hinter} program={read.program} />)
          }
        >
          Better step…
        </Button>
      </div>
    </li>
  );
}
