import { Fragment, type ReactNode } from 'react';
import type { ImportNoteKind } from '../../../shared/interop/level/report';
import type { ImportOutcome } from '../files';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { Badge, type Tone } from '../ui/surfaces';
import { Thumbnail } from '../ui/Thumbnail';
import { capitalise, count } from '../ui/words';
import './lessons.css';

const TONES: Readonly<Record<ImportNoteKind, Tone>> = {
  problem: 'bad',
  changed: 'caution',
  assumed: 'info',
  'left out': 'neutral',
};

export function ImportReportDialog({ outcomes }: { outcomes: readonly ImportOutcome[] }): ReactNode {
  const refused = outcomes.filter(({ file }) => !file);
  const imported = outcomes.filter(({ file }) => file);
  return (
    <Dialog
      title={`Imported ${imported.length} of ${count(outcomes.length, 'file')}`}
      isWide
      onClose={closeDialog}
    >
      <ul className="dialog-list">
        {[...refused, ...imported].map((outcome, index) => (
          <li key={index}>
            <div className="row">
              <Thumbnail file={outcome.file} />
              <div className="grow">
                <b>{outcome.fileName}</b>
                <p className="muted">
                  {!outcome.file
                    ? `Not imported. ${outcome.error}`
                    : outcome.report.length > 0
                      ? `Imported, with ${count(outcome.report.length, 'note')}.`
                      : 'Imported as it is.'}
                </p>
              </div>
            </div>
            {outcome.file && (
              <div className="import-notes">
                {outcome.report.map(({ kind, message }, at) => (
                  <Fragment key={at}>
                    <Badge tone={TONES[kind]}>{capitalise(kind)}</Badge>
                    <p>{message}</p>
                  </Fragment>
                ))}
              </div>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
