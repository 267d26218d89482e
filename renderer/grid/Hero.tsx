import type { ReactNode } from 'react';
import type { Pose } from '../../shared/world/terrain';
import type { World } from '../../shared/world/world';
import type { Mood } from './scene';
import { SPRITE_SCALE } from './shapes';
import { SpriteArt } from './SpriteArt';

interface HeroProps {
  readonly world: World;
  /** The heading may lie outside 0 to 3, to turn the short way. */
  readonly pose: Pose;
  readonly mood?: Mood;
  /** It makes room for what lies on its square. */
  readonly isAside?: boolean;
  /** A new value plays the mood's animation again. */
  readonly stepCount?: number;
}

export function Hero({ world, pose, mood, isAside = false, stepCount }: HeroProps): ReactNode {
  const { body, eyes, dazedEyes } = world.sprites.hero;
  const [offset, size] = isAside ? [0.3, 0.72] : [0.5, 1];
  const place = `translate(${pose.x + offset}px, ${pose.y + offset}px) scale(${size})`;
  return (
    <g className="maze-hero" style={{ transform: place }}>
      <g className="maze-hero" style={{ transform: `rotate(${90 * pose.heading}deg) ${SPRITE_SCALE}` }}>
        <g key={mood === 'working' ? stepCount : mood} className={mood && `maze-hero-${mood}`}>
          <SpriteArt sprite={body} />
          <SpriteArt sprite={mood === 'crashed' || mood === 'puzzled' ? dazedEyes : eyes} />
        </g>
      </g>
    </g>
  );
}
