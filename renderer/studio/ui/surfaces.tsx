import { ChevronRight, CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import './surfaces.css';

export type Tone = 'neutral' | 'info' | 'good' | 'caution' | 'bad';

const TONE_ICONS: Readonly<Record<Tone, LucideIcon>> = {
  neutral: Info,
  info: Info,
  good: CircleCheck,
  caution: TriangleAlert,
  bad: CircleAlert,
};

interface PanelProps {
  readonly title: string;
  readonly help?: ReactNode;
  readonly actions?: ReactNode;
  readonly className?: string;
  readonly children?: ReactNode;
}

export function Panel({ title, help, actions, className = '', children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className={`panel ${className}`} aria-labelledby={id}>
      <div className="row">
        <div className="grow">
          <h2 id={id}>{title}</h2>
          {help && <p className="muted small">{help}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

interface DisclosureProps {
  readonly title: string;
  /** What it holds, in a few words, seen while it is closed too. */
  readonly summary?: string;
  /** Opens it. The author can still close it. */
  readonly isOpen?: boolean;
  readonly children: ReactNode;
}

export function Disclosure({ title, summary, isOpen, children }: DisclosureProps): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  if (isOpen && !wasOpened) setWasOpened(true);
  return (
    <details className="disclosure" open={wasOpened}>
      <summary>
        <ChevronRight />
        <span className="grow">{title}</span>
        {summary && <span className="muted small">{summary}</span>}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}

interface TonedProps {
  readonly tone?: Tone;
  readonly icon?: LucideIcon;
  readonly children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, children }: TonedProps): ReactNode {
  return (
    <span className={`badge tone-${tone}`}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

export function Notice(props: TonedProps & { readonly actions?: ReactNode }): ReactNode {
  const { tone = 'info', icon: Icon = TONE_ICONS[tone], actions, children } = props;
  return (
    <div className={`notice tone-${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon />
      <div className="grow">{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** Fills a view that has nothing to show yet, and says what to do about it. */
export function EmptyState({ icon: Icon, title, actions, children }: EmptyProps): ReactNode {
  return (
    <div className="empty-state">
      <Icon />
      <h2>{title}</h2>
      <p className="muted">{children}</p>
      <div className="row">{actions}</div>
    </div>
  );
}

export function ProgressBar({ label, fraction }: { label: string; fraction: number }): ReactNode {
  return <progress className="progress" aria-label={label} value={fraction} />;
}
