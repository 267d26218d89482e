import { WandSparkles } from 'lucide-react';
import { useCallback, useId, useState, type ReactNode } from 'react';
import { drawingsOf } from '../../../shared/task/drawings';
import type { TaskFile } from '../../../shared/task/task-file';
import type { Cell } from '../../../shared/world/terrain';
import { cellAt, drawableRows, sizeOfDrawing } from '../../../shared/world/transform-drawing';
import type { World } from '../../../shared/world/world';
import { ChecksPanel } from '../checks/ChecksPanel';
import { useFindings } from '../checks/use-findings';
import { editDrawings, shownDrawing } from '../intents/edit-grids';
import type { OpenTask } from '../state/lesson';
import { announce, toast } from '../state/messages';
import { toResult } from '../state/parsed';
import { useView, type FindingPlace } from '../state/view';
import { worldOf } from '../world';
import { Button } from '../ui/Button';
import '../ui/editor-layout.css';
import { capitalise } from '../ui/words';
import { drawingsAfterSolution } from './after-picture';
import './design.css';
import type { Moment } from './drawing-edits';
import { GridCanvas } from './GridCanvas';
import { GridStrip } from './GridStrip';
import { Inspector } from './Inspector';
import { canCover, coverName } from './items';
import { Palette, type Brush } from './Palette';
import { TaskSetup } from './TaskSetup';
import { findTile } from './tiles';
import { PATH } from './tools';

interface Selection {
  readonly moment: Moment;
  readonly cell: Cell;
  /** The finding that was chosen when it was made. A later one moves it. */
  readonly shownFinding?: FindingPlace;
}

const FIRST_BRUSH: Brush = { tool: PATH, amount: 1 };

export function DesignView({ task: { file } }: { task: OpenTask }): ReactNode {
  const helpId = useId();
  const world = worldOf(file);
  const drawings = drawingsOf(file);
  const shown = useView((view) => shownDrawing(file, view.drawing));
  const drawing = drawings[shown];

  const [choice, setChoice] = useState({ world, brush: FIRST_BRUSH });
  const brush = choice.world === world ? choice.brush : FIRST_BRUSH;
  const setBrush = useCallback((changed: Brush) => setChoice({ world, brush: changed }), [world]);

  const shownFinding = useView((view) => view.shownFinding);
  const [selection, setSelection] = useState<Selection>(() => ({ moment: 'before', cell: firstCell(file) }));
  // Show puts the keyboard on the cell at fault.
  if (shownFinding?.cell && shownFinding !== selection.shownFinding)
    setSelection({ moment: 'before', cell: shownFinding.cell, shownFinding });
  const { width, height } = sizeOfDrawing(drawing);
  const cell = { x: Math.min(selection.cell.x, width - 1), y: Math.min(selection.cell.y, height - 1) };
  const moments: Moment[] = world.hasAfter ? ['before', 'after'] : ['before'];
  const inspected = world.hasAfter ? selection.moment : 'before';

  const findings = useFindings(file);
  const errors = (findings.isPending ? [] : (findings.value ?? [])).filter(
    ({ severity }) => severity === 'error',
  );
  const marked = [shownFinding, ...errors].find(
    (place) => place?.cell && (place.drawing ?? 0) === shown,
  )?.cell;
  return (
    <div className="editor">
      <div className="stack editor-main">
        <section className="card maze-editor" aria-label="Grid editor">
          <Palette world={world} brush={brush} onChange={setBrush} />
          <div className="pictures">
            {moments.map((moment) => (
              <div key={moment} className="picture">
                {world.hasAfter && (
                  <div className="row picture-head">
                    <h2 className="grow">{capitalise(moment)}</h2>
                    {moment === 'after' && (
                      <Button variant="quiet" icon={WandSparkles} onPress={() => fillAfter(file)}>
                        Fill from the solution
                      </Button>
                    )}
                  </div>
                )}
                <GridCanvas
                  {...{ world, drawing, moment, brush, helpId }}
                  onTool={(tool) => setBrush({ ...brush, tool })}
                  cursor={cell}
                  onCursor={(to) => setSelection({ moment, cell: to, shownFinding })}
                  isInspected={world.items.length > 0 && moment === inspected}
                  marked={marked ? [marked] : []}
                />
              </div>
            ))}
          </div>
          <CanvasHelp world={world} id={helpId} />
          <GridStrip {...{ world, drawings, shown }} />
        </section>
        <ChecksPanel findings={findings} />
      </div>
      <div className="stack scroll editor-side">
        {world.items.length > 0 && <Inspector {...{ world, drawing, cell }} moment={inspected} />}
        <TaskSetup file={file} drawing={drawing} />
      </div>
    </div>
  );
}

function firstCell({ maze, items }: TaskFile): Cell {
  return items?.length ? cellAt(items[0]) : (findTile(drawableRows(maze), 'S') ?? { x: 0, y: 0 });
}

function fillAfter(file: TaskFile): void {
  const { value, error } = toResult(() => drawingsAfterSolution(file));
  if (!value) return toast('caution', error);
  editDrawings('after picture', () => value);
  announce('Each “after” picture now shows what the solution leaves.');
}

function CanvasHelp({ world, id }: { world: World; id: string }): ReactNode {
  const keys = [
    'P path, W wall, O obstacle, S start',
    world.goalSquare !== 'none' && 'G goal',
    'R turns the start',
    world.items.length > 0 && 'I next item, digits its amount, Delete erases',
    canCover(world) && `C ${coverName(world)}`,
    world.unknowns.includes('amount') && '? unknown amount',
  ];
  return (
    <p className="muted small editor-help">
      <span className="for-pointer">
        Drag to paint, right-drag for walls. Drag or click the start to move or turn it.
        {world.items.length > 0 && ' The arrow selects and moves items.'}
      </span>
      <span className="for-keyboard" id={id}>
        Arrows move, Space or Shift+Arrow paints. {keys.filter(Boolean).join(', ')}.
      </span>
    </p>
  );
}
