import type { ReactNode } from 'react';
import type { ClassReport, RunEnd } from '../../../shared/playtest/report';
import { describeCell, type Maze } from '../../../shared/world/terrain';
import { MazeArt } from '../../grid/MazeArt';
import { Panel } from '../ui/surfaces';
import { percent } from '../ui/words';

const WIDEST_WITH_FIGURES = 14;
const LEAST_WITH_A_FIGURE = 0.005;
const DESCRIBED = 3;

export function HeatMap({
  maze,
  report: { runEnds, wrongRuns },
}: {
  maze: Maze;
  report: ClassReport;
}): ReactNode {
  const describe = (end: RunEnd): string => `${percent(end.count / wrongRuns)} at ${describeCell(end)}`;
  const hasFigures = Math.max(maze.width, maze.height) <= WIDEST_WITH_FIGURES;
  const label = `Failed runs end ${runEnds.slice(0, DESCRIBED).map(describe).join('; ') || 'nowhere'}.`;
  return (
    <Panel title="Where failed runs end" help="In per cent. The darker the square, the more.">
      <MazeArt className="playtest-heat" rows={maze.rows} isPlain label={label}>
        {runEnds.map((end) => {
          const heat = Math.sqrt(end.count / runEnds[0].count);
          const share = end.count / wrongRuns;
          return (
            <g key={`${end.x} ${end.y}`} transform={`translate(${end.x} ${end.y})`}>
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
                <text x={0.5} y={0.65} fill={heat > 0.7 ? '#fff' : '#1f1410'}>
                  {Math.round(100 * share)}
                </text>
              )}
            </g>
          );
        })}
      </MazeArt>
    </Panel>
  );
}
