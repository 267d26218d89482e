import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { LIMITS } from '../../../shared/limits';
import { DIRECTIONS } from '../../../shared/world/terrain';
import { editTask } from '../state/lesson';
import { NumberField, Select, TextField } from '../ui/fields';
import { Segmented } from '../ui/Segmented';
import { Panel } from '../ui/surfaces';
import { capitalise } from '../ui/words';
import { drawableRows, resize, type Rows } from './maze-edits';
import { ToolboxPicker } from './ToolboxPicker';

const HEADINGS = [ArrowUp, ArrowRight, ArrowDown, ArrowLeft].map((Icon, index) => ({
  value: DIRECTIONS[index],
  label: capitalise(DIRECTIONS[index]),
  icon: <Icon />,
}));

const RULES = [
  { value: 'code.org', label: 'Code.org: reaching the goal wins' },
  { value: 'blockly-games', label: 'Blockly Games: must stop at the goal' },
] as const;

/** `data-field` lets a finding put the focus on the field that it is about. */
export function TaskSetup({ file }: { file: TaskFile }): ReactNode {
  const rows = drawableRows(file.maze);
  const [columns, height] = [rows[0].length, rows.length];
  // Resizes in a row all begin from the same maze, so that “1” on the way to “12” cuts nothing off.
  const lastResize = useRef<{ from: Rows; to: Rows }>(null);
  const setSize = (across = columns, down = height): void => {
    const from = lastResize.current?.to.join() === rows.join() ? lastResize.current.from : rows;
    const maze = resize(from, across, down);
    lastResize.current = { from, to: maze };
    editTask('resize', { maze }, 'size');
  };
  const side = { min: 1, max: LIMITS.mazeSide };
  const blocks = { min: 1, max: LIMITS.programBlocks };
  return (
    <div className="stack scroll editor-side">
      <Panel title="Puzzle">
        <div data-field="instructions">
          <TextField
            label="Instructions for the learner"
            placeholder="Help the mouse get to the cheese."
            rows={2}
            value={file.instructions ?? ''}
            onChange={(text) => editTask('instructions', { instructions: text || undefined }, 'instructions')}
          />
        </div>
        <div className="row maze-size">
          <NumberField label="Columns" {...side} value={columns} onChange={(across) => setSize(across)} />
          <NumberField label="Rows" {...side} value={height} onChange={(down) => setSize(columns, down)} />
          <div className="field">
            <span className="field-label" aria-hidden>
              Start faces
            </span>
            <Segmented
              label="Start faces"
              isIconOnly
              value={file.facing}
              options={HEADINGS}
              onChange={(facing) => editTask('turn', { facing })}
            />
          </div>
        </div>
      </Panel>
      <ToolboxPicker file={file} />
      <Panel title="Rules">
        <Select
          label="How a run wins"
          value={file.rules ?? 'code.org'}
          options={RULES}
          onChange={(rules) => editTask('rules', { rules })}
        />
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
    </div>
  );
}
