import type { ReactNode } from 'react';
import type { Sprite } from '../../shared/world/sprites';
import { paint } from './shapes';

export function SpriteArt({ sprite = [] }: { sprite: Sprite | undefined }): ReactNode {
  return sprite.map(({ d, fill, stroke, width }, index) => (
    <path key={index} d={d} strokeWidth={width} style={{ fill: paint(fill), stroke: paint(stroke) }} />
  ));
}

/** A sprite on its own, with no ground. It is hidden from screen readers. */
export function SpriteIcon({ sprite, className = '' }: { sprite?: Sprite; className?: string }): ReactNode {
  return (
    <svg className={`maze-icon ${className}`} viewBox="-50 -50 100 100" aria-hidden>
      <SpriteArt sprite={sprite} />
    </svg>
  );
}
