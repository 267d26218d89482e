import { CircleAlert, CircleCheck, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../../shared/checks/finding';
import { parseProgram } from '../../../shared/language/parse';
import { showFinding } from '../intents/show-finding';
import { previewProgram } from '../state/drafts';
import type { Job } from '../state/use-job';
import { openDialog } from '../state/view';
import { Button } from '../ui/Button';
import { count } from '../ui/words';
import './checks.css';
import { CloseShortcutDialog } from './CloseShortcutDialog';

/** It keeps one height, so that the maze does not move under the pointer as findings come and go. */
export function ChecksPanel({ findings }: { findings: Job<readonly Finding[]> }): ReactNode {
  const { value = [], error, isPending } = findings;
  const problems = value.filter(({ severity }) => severity === 'error').length;
  const counts = [
    problems && count(problems, 'problem'),
    value.length > problems && count(value.length - problems, 'warning'),
  ];
  return (
    <section className="card checks" aria-label="Checks" aria-busy={isPending}>
      <div className="checks-head">
        <h2 className="row tight">Checks {isPending && <LoaderCircle className="spin muted" />}</h2>
        <p className="muted small" role="status">
          {findings.value && (counts.filter(Boolean).join(',\n') || 'All clear')}
        </p>
      </div>
      <ul className="scroll grow">
        {error && <Line tone="bad">The checks could not run. {error}</Line>}
        {findings.value?.length === 0 && (
          <Line tone="good">The task can be solved, and nothing looks wrong.</Line>
        )}
        {value.map((finding, index) => (
          <FindingLine key={index} finding={finding} />
        ))}
      </ul>
    </section>
  );
}

function FindingLine({ finding }: { finding: Finding }): ReactNode {
  const { severity, code, message, example } = finding;
  const isShortcut = code === 'shortcut' || code === 'shorter-solution';
  const buttons = (
    <>
      {isShortcut && <Button onPress={() => openDialog(<CloseShortcutDialog />)}>Close it…</Button>}
      {example !== undefined && <Button onPress={() => previewProgram(parseProgram(example))}>Try it</Button>}
      <Button onPress={() => showFinding(finding)}>Show</Button>
    </>
  );
  return (
    <Line tone={severity === 'error' ? 'bad' : 'caution'} buttons={buttons}>
      {message}
    </Line>
  );
}

const ICONS = { good: CircleCheck, caution: TriangleAlert, bad: CircleAlert };

function Line(props: { tone: keyof typeof ICONS; buttons?: ReactNode; children: ReactNode }): ReactNode {
  const Icon = ICONS[props.tone];
  return (
    <li className={`row tone-${props.tone}`}>
      <Icon role="img" aria-label={{ good: 'Fine', caution: 'Warning', bad: 'Problem' }[props.tone]} />
      <p className="grow">{props.children}</p>
      {props.buttons && <div className="row checks-buttons">{props.buttons}</div>}
    </li>
  );
}
