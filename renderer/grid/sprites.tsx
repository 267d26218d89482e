import type { ReactNode } from 'react';
import type { Cell, Pose } from '../../shared/world/terrain';

const centreOn = ({ x, y }: Cell): string => `translate(${x + 0.5} ${y + 0.5}) scale(0.01)`;

/** A mouse with a ball of thread, seen from above. `heading` may lie outside 0 to 3, to turn the short way. */
export function Hero({ pose, mood }: { pose: Pose; mood?: 'crashed' | 'won' }): ReactNode {
  return (
    <g className="maze-hero" style={{ transform: `translate(${pose.x + 0.5}px, ${pose.y + 0.5}px)` }}>
      <g className="maze-hero" style={{ transform: `rotate(${90 * pose.heading}deg) scale(0.01)` }}>
        <g className={mood && `maze-hero-${mood}`} strokeLinecap="round" strokeLinejoin="round">
          <path d="M0 28q2 14 13 13t12-10" fill="none" stroke="#e58f9b" strokeWidth="4" />
          <path d="M-20-36l14 3m-14 5l14-2m26-6l-14 3m14 5l-14-2" stroke="#4a4757" strokeWidth="1.5" />
          <g fill="#f7f5fb" stroke="#4a4757" strokeWidth="3">
            <path d="M0-43C11-36 23-12 23 10a23 22 0 0 1-46 0C-23-12-11-36 0-43z" />
            <circle cx="-21" cy="-9" r="12" />
            <circle cx="21" cy="-9" r="12" />
          </g>
          <path d="M-21-9h0M21-9h0" stroke="#f5aeb8" strokeWidth="13" />
          <path d="M0-42h0" stroke="#e0566b" strokeWidth="10" />
          {mood === 'crashed' ? (
            <path d="M-10-26l6 6m0-6l-6 6M4-26l6 6m0-6l-6 6" stroke="#2a2833" strokeWidth="2.5" />
          ) : (
            <path d="M-6.5-23h0M6.5-23h0" stroke="#2a2833" strokeWidth="6.5" />
          )}
          <circle cy="14" r="12" fill="#d8432e" />
          <path
            d="M-9 9q10 0 17 11M-10 15q7 0 12 9M-3 4q8 2 13 10"
            fill="none"
            stroke="#ffb4a3"
            strokeWidth="1.8"
          />
        </g>
      </g>
    </g>
  );
}

/** A wedge of cheese under a flag. */
export function Goal({ cell }: { cell: Cell }): ReactNode {
  return (
    <g
      transform={centreOn(cell)}
      stroke="#8a5a00"
      strokeWidth="3"
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <path d="M-35 4L14-17q17 6 21 21z" fill="#ffe27a" />
      <path d="M-35 4h70v28h-70z" fill="#ffc629" />
      <g stroke="#dd9a00">
        <path d="M-19 18h0" strokeWidth="12" />
        <path d="M3 23h0" strokeWidth="8" />
        <path d="M21 15h0" strokeWidth="10" />
      </g>
      <path d="M8-41l-25 9 25 9z" fill="#d8432e" stroke="#8f2415" />
      <path d="M8-5v-36" stroke="#5c4630" />
    </g>
  );
}

export function Rock({ cell }: { cell: Cell }): ReactNode {
  return (
    <g transform={centreOn(cell)} strokeLinejoin="round">
      <path d="M-35 16l8-32 23-15 26 10 14 30-10 21h-50z" fill="#858b9b" stroke="#484d5c" strokeWidth="3" />
      <path d="M-24-14l20-13 23 9-10 17-22 3z" fill="#b4b9c6" />
      <path d="M9-1l23 11-8 17H2z" fill="#6c7283" />
    </g>
  );
}
