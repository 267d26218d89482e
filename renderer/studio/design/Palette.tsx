import {
  CircleQuestionMark,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  MousePointer2,
  RotateCw,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { LIMITS } from '../../../shared/limits';
import { MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM, QUARTER_TURN } from '../../../shared/world/transform-drawing';
import type { World } from '../../../shared/world/world';
import { DrawingArt } from '../../grid/DrawingArt';
import { SpriteIcon } from '../../grid/SpriteArt';
import { transformGrids } from '../intents/transform-grids';
import { IconButton } from '../ui/Button';
import { NumberField } from '../ui/fields';
import { Segmented, type Segment } from '../ui/Segmented';
import { ERASE, SELECT, UNKNOWN_AMOUNT, groundTools, itemTools, type Tool } from './tools';

/** The chosen tool, and the amount of each item that it puts down. */
export interface Brush {
  readonly tool: Tool;
  readonly amount: number;
}

interface Props {
  readonly world: World;
  readonly brush: Brush;
  readonly onChange: (brush: Brush) => void;
}

const TRANSFORMS = [
  { icon: RotateCw, label: 'Rotate clockwise', verb: 'rotate', symmetry: QUARTER_TURN },
  { icon: FlipVertical2, label: 'Mirror left to right', verb: 'mirror', symmetry: MIRROR_LEFT_RIGHT },
  { icon: FlipHorizontal2, label: 'Mirror top to bottom', verb: 'mirror', symmetry: MIRROR_TOP_BOTTOM },
];

const ICONS: Readonly<Record<string, ReactNode>> = {
  [SELECT.name]: <MousePointer2 />,
  [UNKNOWN_AMOUNT]: <CircleQuestionMark />,
  [ERASE]: <Eraser />,
};

export const Palette = memo(function Palette({ world, brush, onChange }: Props): ReactNode {
  const segmentOf = ({ name, key, tile, kind = '' }: Tool): Segment<string> => ({
    value: name,
    label: name,
    tooltip: key ? `${name} (${key})` : name,
    isIconOnly: name in ICONS,
    icon: tile ? (
      <DrawingArt className="tool-icon" world={world} drawing={{ maze: [tile], facing: 'north' }} />
    ) : (
      (ICONS[name] ?? <SpriteIcon className="tool-icon" sprite={world.sprites.items[kind]?.sprite} />)
    ),
  });
  const choice = (label: string, tools: readonly Tool[]): ReactNode => (
    <Segmented
      label={label}
      value={brush.tool.name}
      options={tools.map(segmentOf)}
      onChange={(chosen) => onChange({ ...brush, tool: tools.find(({ name }) => name === chosen)! })}
    />
  );
  return (
    <div className="stack editor-tools palette">
      <div className="row wrap tight">
        {choice('Tool', groundTools(world))}
        <span className="grow" />
        {TRANSFORMS.map(({ icon, ...transform }) => (
          <IconButton
            key={transform.label}
            icon={icon}
            label={transform.label}
            onPress={() => transformGrids(transform)}
          />
        ))}
      </div>
      {world.items.length > 0 && (
        <div className="row wrap">
          {choice('Item tool', itemTools(world))}
          {world.items.some(({ isSingle }) => !isSingle) && (
            <div className="row tight palette-amount">
              <span className="muted small" aria-hidden>
                Put down
              </span>
              <NumberField
                label="Amount to put down"
                isLabelHidden
                min={0}
                max={LIMITS.amount}
                value={brush.amount}
                onChange={(amount = 1) => onChange({ ...brush, amount })}
              />
            </div>
          )}
        </div>
      )}
    </div>
  );
});
