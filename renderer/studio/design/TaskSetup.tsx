import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { LIMITS } from '../../../shared/limits';
import { drawingsOf } from '../../../shared/task/drawings';
import type { TaskFile } from '../../../shared/task/task-file';
import type { DrawingFile } from '../../../shared/world/drawing-file';
import { DIRECTIONS } from '../../../shared/world/terrain';
import { sizeOfDrawing } from '../../../shared/world/transform-drawing';
import { editDrawing } from '../intents/edit-grids';
import { editTask } from '../state/lesson';
import { openDialog } from '../state/view';
import { worldOf } from '../world';
import { Button } from '../ui/Button';
import { Labelled, NumberField, TextField } from '../ui/fields';
import { Segmented } from '../ui/Segmented';
import { Panel } from '../ui/surfaces';
import { capitalise } from '../ui/words';
import { ChangeWorldDialog } from './ChangeWorldDialog';
import { CountsField } from './CountsField';
import { resize } from './drawing-edits';
import { totalOnEveryGrid } from './items';
import { RulesPanel } from './RulesPanel';
import { ToolboxPicker } from './ToolboxPicker';

const HEADINGS = [ArrowUp, ArrowRight, ArrowDown, ArrowLeft].map((Icon, index) => ({
  value: DIRECTIONS[index],
  label: capitalise(DIRECTIONS[index]),
  icon: <Icon />,
}));

const MOST_OF_A_TOTAL = 9999;

const describeMost = (most: number): string | false => most > 0 && `At most ${most} is possible.`;

/** `data-field` lets a finding put the focus on the field that it is about. */
export function TaskSetup({ file, drawing }: { file: TaskFile; drawing: DrawingFile }): ReactNode {
  const world = worldOf(file);
  const size = sizeOfDrawing(drawing);
  // Resizes in a row all begin from the same grid, so that “1” on the way to “12” cuts nothing off.
  const lastResize = useRef<{ from: DrawingFile; to: DrawingFile }>(null);
  const setSize = (width = size.width, height = size.height): void => {
    const last = lastResize.current;
    const from = last && JSON.stringify(last.to) === JSON.stringify(drawing) ? last.from : drawing;
    const to = resize(from, { width, height });
    lastResize.current = { from, to };
    editDrawing('resize', () => to, 'size');
  };
  const side = { min: 1, max: LIMITS.mazeSide };
  const changeWorld = (
    <Button variant="quiet" onPress={() => openDialog(<ChangeWorldDialog />)}>
      Change world…
    </Button>
  );
  return (
    <>
      <Panel title={`${world.title} puzzle`} className="puzzle-panel" actions={changeWorld}>
        <div data-field="instructions">
          <TextField
            label="Instructions for the learner"
            placeholder={world.summary.split(/(?<=\.) /)[0]}
            rows={2}
            value={file.instructions ?? ''}
            onChange={(text) => editTask('instructions', { instructions: text || undefined }, 'instructions')}
          />
        </div>
        <div className="row maze-size">
          <NumberField label="Columns" {...side} value={size.width} onChange={(width) => setSize(width)} />
          <NumberField
            label="Rows"
            {...side}
            value={size.height}
            onChange={(height) => setSize(size.width, height)}
          />
          <Labelled label="Start faces">
            <Segmented
              label="Start faces"
              isIconOnly
              value={drawing.facing}
              options={HEADINGS}
              onChange={(facing) => editDrawing('turn', (old) => ({ ...old, facing }))}
            />
          </Labelled>
        </div>
        {world.totals && (
          <div className="rule-limits" data-field="goals">
            {world.totals.map((total) => (
              <NumberField
                key={total}
                label={`${capitalise(total)} needed`}
                help={describeMost(totalOnEveryGrid(world, drawingsOf(file), total))}
                min={0}
                max={MOST_OF_A_TOTAL}
                value={file.goals?.[total] ?? 0}
                onChange={(amount = 0) =>
                  editTask('total', { goals: { ...file.goals, [total]: amount } }, total)
                }
              />
            ))}
          </div>
        )}
      </Panel>
      <Panel title="Toolbox" actions={<span className="muted small">Most allowed</span>}>
        <ToolboxPicker world={file.world} toolbox={file.toolbox} limits={file.limits} />
        <CountsField file={file} />
      </Panel>
      <RulesPanel
        world={file.world}
        rules={file.rules}
        blockLimit={file.blockLimit}
        idealBlocks={file.idealBlocks}
      />
    </>
  );
}
