import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../shared/limits';
import type { TaskFile } from '../../../shared/task/task-file';
import { editTask } from '../state/lesson';
import { worldOf } from '../state/world';
import { IconButton } from '../ui/Button';
import { NumberField, Select } from '../ui/fields';
import { Panel } from '../ui/surfaces';
import { choiceLabel } from './toolbox-edits';

const RULES = [
  { value: 'code.org', label: 'Code.org: reaching the goal wins' },
  { value: 'blockly-games', label: 'Blockly Games: must stop at the goal' },
] as const;

const BLOCK_LISTS = [
  ['requiredBlocks', 'Must use'],
  ['recommendedBlocks', 'Code.org recommends'],
] as const;

export function RulesPanel({ file }: { file: TaskFile }): ReactNode {
  const blocks = { min: 1, max: LIMITS.programBlocks };
  return (
    <Panel title="Rules">
      {(worldOf(file).goalSquare === 'required' || file.rules === 'blockly-games') && (
        <Select
          label="How a run wins"
          value={file.rules ?? 'code.org'}
          options={RULES}
          onChange={(rules) => editTask('rules', { rules })}
        />
      )}
      <div className="rule-limits">
        <div data-field="blockLimit">
          <NumberField
            label="Block limit"
            help="No more can be placed."
            placeholder="None"
            {...blocks}
            value={file.blockLimit}
            onChange={(blockLimit) => editTask('block limit', { blockLimit }, 'blockLimit')}
          />
        </div>
        <div data-field="idealBlocks">
          <NumberField
            label="Ideal size"
            help="Hints shorten a longer program."
            placeholder="Automatic"
            {...blocks}
            value={file.idealBlocks}
            onChange={(idealBlocks) => editTask('ideal size', { idealBlocks }, 'idealBlocks')}
          />
        </div>
      </div>
      {BLOCK_LISTS.flatMap(([field, verb]) =>
        (file[field] ?? []).map((names, index, all) => {
          const rule = `${verb} ${names.map((name) => `“${choiceLabel(name)}”`).join(' or ')}`;
          const others = all.length > 1 ? all.toSpliced(index, 1) : undefined;
          return (
            <div key={`${field} ${index}`} className="row" data-field={field}>
              <span className="grow">{rule}</span>
              <IconButton icon={X} label={`Remove: ${rule}`} onPress={() => editTask('rules', { [field]: others })} />
            </div>
          );
        }),
      )}
    </Panel>
  );
}
