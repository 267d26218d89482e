import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  Clock,
  LoaderCircle,
  RefreshCw,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Status } from '../state/training';
import type { Tone } from '../ui/surfaces';

const STATUSES: Readonly<Record<Status, { label: string; tone: Tone; icon: LucideIcon }>> = {
  unreadable: { label: 'Cannot be read', tone: 'bad', icon: CircleAlert },
  faulty: { label: 'Has a problem', tone: 'bad', icon: CircleAlert },
  failed: { label: 'Training failed', tone: 'bad', icon: CircleAlert },
  training: { label: 'Training', tone: 'info', icon: LoaderCircle },
  waiting: { label: 'Waiting to train', tone: 'info', icon: Clock },
  untrained: { label: 'No hints yet', tone: 'neutral', icon: CircleDashed },
  stale: { label: 'Hints out of date', tone: 'caution', icon: RefreshCw },
  ready: { label: 'Hints ready', tone: 'good', icon: CircleCheck },
};

export function StatusLabel({ status }: { status: Status }): ReactNode {
  const { label, tone, icon: Icon } = STATUSES[status];
  return (
    <span className={`status-label tone-${tone}`}>
      <Icon className={status === 'training' ? 'spin' : undefined} />
      {label}
    </span>
  );
}
