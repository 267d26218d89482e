import { FlipHorizontal2, FlipVertical2, RotateCw, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DIRECTIONS } from '../../../shared/world/terrain';
import { MazeArt } from '../../grid/MazeArt';
import { ChecksPanel } from '../checks/ChecksPanel';
import { useFindings } from '../checks/use-findings';
import { transformMaze, type Transform } from '../intents/transform-maze';
import type { OpenTask } from '../state/lesson';
import { useView } from '../state/view';
import { IconButton } from '../ui/Button';
import { Segmented } from '../ui/Segmented';
import './design.css';
import { mirror, rotate, type Tile } from './maze-edits';
import { MazeCanvas } from './MazeCanvas';
import { TaskSetup } from './TaskSetup';
import { TILES } from './tiles';

const TOOLS = TILES.map(({ tile, name, key }) => ({
  value: tile,
  label: name,
  tooltip: `${name} (${key})`,
  icon: <MazeArt className="tool-icon" rows={[tile]} facing="north" />,
}));

const TRANSFORMS = [
  { icon: RotateCw, label: 'Rotate clockwise', verb: 'rotate', change: rotate, turns: DIRECTIONS },
  {
    icon: FlipVertical2,
    label: 'Mirror left to right',
    verb: 'mirror',
    change: (file) => mirror(file, 'left to right'),
    turns: ['left', 'right', 'east', 'west'],
  },
  {
    icon: FlipHorizontal2,
    label: 'Mirror top to bottom',
    verb: 'mirror',
    change: (file) => mirror(file, 'top to bottom'),
    turns: ['left', 'right', 'north', 'south'],
  },
] satisfies (Transform & { icon: LucideIcon })[];

export function DesignView({ task: { file } }: { task: OpenTask }): ReactNode {
  const [tool, setTool] = useState<Tile>('.');
  const findings = useFindings(file);
  const chosen = useView(({ spot }) => spot?.cell);
  const ofErrors = (findings.isPending ? [] : (findings.value ?? [])).find(
    ({ severity, cell }) => severity === 'error' && cell,
  )?.cell;
  return (
    <div className="editor">
      <div className="stack editor-main">
        <section className="card maze-editor" aria-label="Maze editor">
          <div className="row wrap editor-tools">
            <Segmented label="Tool" value={tool} options={TOOLS} onChange={setTool} />
            <span className="grow" />
            {TRANSFORMS.map((transform) => (
              <IconButton
                key={transform.label}
                icon={transform.icon}
                label={transform.label}
                onPress={() => transformMaze(transform)}
              />
            ))}
          </div>
          <MazeCanvas file={file} tool={tool} onTool={setTool} marked={[chosen ?? ofErrors ?? []].flat()} />
        </section>
        <ChecksPanel findings={findings} />
      </div>
      <TaskSetup file={file} />
    </div>
  );
}
