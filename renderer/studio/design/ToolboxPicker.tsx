import type { ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { LIMITS } from '../../../shared/limits';
import { BLOCKS, BLOCK_TYPES, type BlockType } from '../../../shared/language/blocks';
import { CountsField } from '../code/CountsField';
import { editTask } from '../state/lesson';
import { Checkbox, NumberField } from '../ui/fields';
import { BlockChip } from '../ui/ProgramBlocks';
import { Panel } from '../ui/surfaces';

const CHOICES: Partial<Record<BlockType, string>> = { turn: 'left or right', compass: 'north, east, …' };

export function ToolboxPicker({ file }: { file: TaskFile }): ReactNode {
  const { toolbox, limits = {} } = file;
  const withLimit = (type: BlockType, limit?: number): TaskFile['limits'] => {
    const entries = Object.entries({ ...limits, [type]: limit }).filter(([, value]) => value !== undefined);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const offer = (type: BlockType, isOffered: boolean): void =>
    editTask('toolbox', {
      toolbox: BLOCK_TYPES.filter((other) => (other === type ? isOffered : toolbox.includes(other))),
      limits: withLimit(type),
    });
  return (
    <Panel title="Toolbox" actions={<span className="muted small">Most allowed</span>}>
      <ul className="toolbox-picker" data-field="toolbox">
        {BLOCK_TYPES.map((type) => {
          const name = BLOCKS[type].label.replace('%', CHOICES[type] ?? '…').replace('… …', '…');
          const isOffered = toolbox.includes(type);
          return (
            <li key={type} className="row">
              <Checkbox isChecked={isOffered} onChange={(isChecked) => offer(type, isChecked)}>
                <BlockChip head={{ type, field: null }}>{name}</BlockChip>
              </Checkbox>
              {(isOffered || type in limits) && (
                <div data-field="limits">
                  <NumberField
                    label={`Limit for “${name}”`}
                    isLabelHidden
                    placeholder="No limit"
                    min={0}
                    max={LIMITS.programBlocks}
                    value={limits[type]}
                    onChange={(limit) =>
                      editTask('limit', { limits: withLimit(type, limit) }, `limit ${type}`)
                    }
                  />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <CountsField file={file} />
    </Panel>
  );
}
