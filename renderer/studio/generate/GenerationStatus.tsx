import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Notice, ProgressBar } from '../ui/surfaces';
import './generate.css';
import type { Generation } from './use-generation';

interface Props {
  readonly generation: Generation;
  /** How far it has got, or what to do next. */
  readonly children: ReactNode;
  readonly again: { readonly label: string; readonly run: () => void };
}

/** A search's progress, with a button that stops it or starts another, and what it could not do. */
export function GenerationStatus({ generation, again, children }: Props): ReactNode {
  const { isBusy, share = 0, error, notes = [] } = generation;
  return (
    <>
      <div className="row generation-status">
        <p className="muted grow" role="status">
          {children}
        </p>
        {isBusy && <ProgressBar label="Progress" fraction={share} />}
        <Button icon={isBusy ? undefined : RefreshCw} onPress={isBusy ? generation.stop : again.run}>
          {isBusy ? 'Stop' : again.label}
        </Button>
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      {notes.length > 0 && <Notice tone="caution">{notes.join(' ')}</Notice>}
    </>
  );
}
