import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeRule, listRules } from '../../../shared/learner/maze/words';
import type { Taught } from '../../../shared/learner/taught';
import { editManifest } from '../state/lesson';
import { openDialog } from '../state/view';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/fields';
import { Panel } from '../ui/surfaces';
import { count } from '../ui/words';
import { ExamDialog } from './ExamDialog';
import type { Teaching } from './use-teaching';

export function Rules({
  taught,
  teaching: { student, proposal },
}: {
  taught: Taught;
  teaching: Teaching;
}): ReactNode {
  const rules = listRules(student);
  const confirm = (text: string, isConfirmed: boolean): void => {
    const confirmed = rules
      .map((rule) => rule.text)
      .filter((other) => (other === text ? isConfirmed : taught.confirmed.includes(other)));
    editManifest(isConfirmed ? 'confirming a rule' : 'withdrawing a rule', {
      taught: { ...taught, confirmed },
    });
  };
  return (
    <Panel
      title="Its rules"
      help={
        rules.length > 0
          ? 'Tick those that are right, and they help to train the hints. A rule that changes loses its tick.'
          : 'It has none yet. Show it a step.'
      }
      actions={
        rules.length > 0 && (
          <Button icon={ListChecks} onPress={() => openDialog(<ExamDialog student={student} />)}>
            Test it
          </Button>
        )
      }
    >
      {rules.length > 0 && (
        <ul className="teach-list">
          {rules.map(({ text, support }) => (
            <li key={text} data-lit={(proposal && describeRule(proposal) === text) || undefined}>
              <Checkbox
                isChecked={taught.confirmed.includes(text)}
                onChange={(isChecked) => confirm(text, isChecked)}
              >
                {text} <span className="muted small teach-support">{count(support, 'example')}</span>
              </Checkbox>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
