import { memo, type ReactNode } from 'react';
import { LIMITS } from '../../../shared/limits';
import type { TaskFile } from '../../../shared/task/task-file';
import { editTask } from '../state/lesson';
import { worldOf } from '../world';
import { NumberField, Select } from '../ui/fields';
import { Panel } from '../ui/surfaces';

const RULES = [
  { value: 'code.org', label: 'Code.org: reaching the goal wins' },
  { value: 'blockly-games', label: 'Blockly Games: must stop at the goal' },
] as const;

type Rules = Pick<TaskFile, 'world' | 'rules' | 'blockLimit' | 'idealBlocks'>;

export const RulesPanel = memo(function RulesPanel(file: Rules): ReactNode {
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
    </Panel>
  );
});
