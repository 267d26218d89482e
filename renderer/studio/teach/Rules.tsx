import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { ruleId } from '../../../shared/simstudent/programs/rule-id';
import { listRules } from '../../../shared/simstudent/programs/words';
import type { Taught } from '../../../shared/simstudent/taught';
import { editManifest } from '../state/lesson';
import { openDialog } from '../state/view';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/fields';
import { Panel } from '../ui/surfaces';
import { withTick } from '../ui/ticks';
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
  const confirm = (id: string, isConfirmed: boolean): void => {
    const ids = rules.map((rule) => rule.id);
    const confirmed = withTick(ids, taught.confirmed, id, isConfirmed);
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
          {rules.map(({ id, text, support }) => (
            <li key={id} data-lit={(proposal && ruleId(proposal) === id) || undefined}>
              <Checkbox
                isChecked={taught.confirmed.includes(id)}
                onChange={(isChecked) => confirm(id, isChecked)}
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
