import { useState, type ReactNode } from 'react';
import { sumOf } from '../../../shared/collections';
import type { ClassReport, RunEnd } from '../../../shared/playtest/report';
import { drawingsOf } from '../../../shared/task/drawings';
import type { TaskFile } from '../../../shared/task/task-file';
import { describeCell } from '../../../shared/world/terrain';
import { drawableRows } from '../../../shared/world/transform-drawing';
import { DrawingArt } from '../../grid/DrawingArt';
import { frameAround } from '../../grid/frame';
import { parsedTask } from '../state/parsed';
import { Select } from '../ui/fields';
import { Panel } from '../ui/surfaces';
import { percent } from '../ui/words';
import { worldOf } from '../world';

const WIDEST_WITH_FIGURES = 14;
const LEAST_WITH_A_FIGURE = 0.005;
const DESCRIBED = 3;

interface Props {
  readonly file: TaskFile;
  readonly report: ClassReport;
}

export function HeatMap({ file, report: { runEnds, wrongRuns } }: Props): ReactNode {
  const drawings = drawingsOf(file);
  const [chosen, setChosen] = useState<number>();
  const shown = chosen !== undefined && chosen < drawings.length ? chosen : (runEnds.at(0)?.drawing ?? 0);
  const drawing = drawings[shown];
  const rows = drawableRows(drawing.maze);
  const endsOn = (index: number): RunEnd[] => runEnds.filter((end) => end.drawing === index);
  const shareOn = (index: number): number => sumOf(endsOn(index), (end) => end.count / wrongRuns);
  const describe = (end: RunEnd): string => `${percent(end.count / wrongRuns)} at ${describeCell(end)}`;
  const grid = parsedTask(file).value?.grids.find((other) => other.drawing === shown);
  const frame = grid && frameAround([grid]);
  const hasFigures = frame && Math.max(frame.width, frame.height) <= WIDEST_WITH_FIGURES;
  const label = `Failed runs end ${endsOn(shown).slice(0, DESCRIBED).map(describe).join('; ') || 'nowhere'}.`;
  const hasItem = ({ x, y }: RunEnd): boolean =>
    drawing.items?.some(({ row, column }) => row === y + 1 && column === x + 1) ?? false;
  return (
    <Panel title="Where failed runs end" help="The per cent of them that end on each square.">
      {drawings.length > 1 && (
        <Select
          label="Runs that first fail on"
          value={`${shown}`}
          onChange={(value) => setChosen(Number(value))}
          options={drawings.map((_, index) => ({
            value: `${index}`,
            label: `Grid ${index + 1} (${percent(shareOn(index))})`,
          }))}
        />
      )}
      <DrawingArt
        className="playtest-heat"
        world={worldOf(file)}
        drawing={{ maze: rows, items: drawing.items }}
        frame={frame}
        isPlain
        label={label}
      >
        {endsOn(shown).map((end) => {
          const heat = Math.sqrt(end.count / runEnds[0].count);
          const share = end.count / wrongRuns;
          // On an item, the mark keeps to a corner, so that the item can be seen.
          const scale = hasItem(end) ? 0.6 : 1;
          return (
            <g key={`${end.x} ${end.y}`} transform={`translate(${end.x} ${end.y}) scale(${scale})`}>
              <title>{describe(end)}</title>
              <rect
                x={0.06}
                y={0.06}
                width={0.88}
                height={0.88}
                rx={0.16}
                fill={`oklch(${0.94 - 0.5 * heat} ${0.04 + 0.15 * heat} ${70 - 45 * heat})`}
              />
              {hasFigures && share >= LEAST_WITH_A_FIGURE && (
                <text className="playtest-figure" x={0.5} y={0.65} fill={heat > 0.7 ? '#fff' : '#1f1410'}>
                  {Math.round(100 * share)}
                </text>
              )}
            </g>
          );
        })}
      </DrawingArt>
    </Panel>
  );
}
