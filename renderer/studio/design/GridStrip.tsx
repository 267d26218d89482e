import { Copy, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { DrawingFile } from '../../../shared/world/drawing-file';
import type { World } from '../../../shared/world/world';
import { addGrid, deleteGrid } from '../intents/edit-grids';
import { focusSoon } from '../ui/focus';
import { goTo } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { Segmented } from '../ui/Segmented';
import { Badge } from '../ui/surfaces';
import { Thumbnail } from '../ui/Thumbnail';
import { count } from '../ui/words';
import { countGrids } from './items';

interface Props {
  readonly world: World;
  readonly drawings: readonly DrawingFile[];
  readonly shown: number;
}

/** The task's drawn grids, and how many they stand for. */
export function GridStrip({ world, drawings, shown }: Props): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector(':checked')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [shown]);
  const total = countGrids(world, drawings);
  const here = countGrids(world, [drawings[shown]]);
  const options = drawings.map((drawing, index) => ({
    value: `${index}`,
    label: `Grid ${index + 1}`,
    icon: <Thumbnail file={{ ...drawing, world: world.name }} />,
  }));
  const remove = (): void => {
    deleteGrid();
    focusSoon('.grid-strip :checked');
  };
  return (
    <div className="row tight grid-strip">
      <div className="scroll" ref={list}>
        <Segmented
          label="Grid"
          value={`${shown}`}
          options={options}
          onChange={(index) => goTo({ drawing: Number(index) })}
        />
      </div>
      <Button variant="quiet" icon={Plus} onPress={() => addGrid('nothing')}>
        Add a grid
      </Button>
      <IconButton icon={Copy} label="Duplicate this grid" onPress={() => addGrid('this grid')} />
      {drawings.length > 1 && <IconButton icon={Trash2} label="Delete this grid" onPress={remove} />}
      <span className="grow" />
      <span role="status" className="grid-count">
        {total > 1 && (
          <Badge tone="info">
            {here > 1 && here < total ? `${here.toLocaleString('en')} here, ` : ''}
            {count(total, 'grid')} to win
          </Badge>
        )}
      </span>
    </div>
  );
}
