import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { editTask } from '../state/lesson';
import { IconButton } from '../ui/Button';
import { TextField } from '../ui/fields';

/** The last box is always empty, and typing in it adds a tip. */
export function Tips({ tips }: { tips: readonly string[] }): ReactNode {
  const change = (index: number, text: string): void => {
    const changed = tips.toSpliced(index, 1, ...(text ? [text] : []));
    editTask('tips', { tips: changed.length > 0 ? changed : undefined }, text ? `tip ${index}` : undefined);
  };
  return (
    <>
      <p className="muted">A tip is the same whatever the learner has built. The exported page lists them.</p>
      {[...tips, ''].map((tip, index) => (
        <div key={index} className="row">
          <div className="grow">
            <TextField
              label={`Tip ${index + 1}`}
              isLabelHidden
              rows={2}
              placeholder="Add a tip"
              value={tip}
              onChange={(text) => change(index, text)}
            />
          </div>
          <IconButton
            icon={Trash2}
            label={`Remove tip ${index + 1}`}
            isDisabled={index === tips.length}
            onPress={() => change(index, '')}
          />
        </div>
      ))}
    </>
  );
}
