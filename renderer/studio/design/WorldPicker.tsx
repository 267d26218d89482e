import { useId, type ReactNode } from 'react';
import type { World } from '../../../shared/world/world';
import { WORLDS } from '../../../shared/worlds';
import { DrawingArt } from '../../grid/DrawingArt';
import './world-picker.css';

interface Props {
  readonly value: World;
  readonly onChange: (world: World) => void;
  readonly autoFocus?: boolean;
}

export function WorldPicker({ value, onChange, autoFocus }: Props): ReactNode {
  const id = useId();
  return (
    <div className="world-picker" role="radiogroup" aria-label="World">
      {WORLDS.map((world) => (
        <label key={world.name} className="choice-card world-card">
          <DrawingArt world={world} drawing={world.starter} preserveAspectRatio="xMidYMid slice" />
          <span className="row">
            <input
              type="radio"
              name={id}
              aria-label={world.title}
              aria-describedby={`${id}-${world.name}`}
              autoFocus={autoFocus && world === value}
              checked={world === value}
              onChange={() => onChange(world)}
            />
            <b>{world.title}</b>
          </span>
          <span className="muted small" id={`${id}-${world.name}`}>
            {world.summary}
          </span>
        </label>
      ))}
    </div>
  );
}
