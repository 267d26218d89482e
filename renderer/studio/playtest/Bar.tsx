import type { ReactNode } from 'react';

/** Its figure stands beside it in text, so it is hidden from screen readers. */
export function Bar({ fraction, series = '' }: { fraction: number; series?: string }): ReactNode {
  return (
    <div className={`playtest-bar ${series}`} aria-hidden>
      <div style={{ width: `${100 * fraction}%` }} />
    </div>
  );
}
