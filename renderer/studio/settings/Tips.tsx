import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { unlessEmpty } from '../../../shared/collections';
import { editTask } from '../state/lesson';
import { useView } from '../state/view';
import { IconButton } from '../ui/Button';
import { TextField } from '../ui/fields';

const filled = (boxes: readonly string[]): string[] => boxes.filter((text) => text !== '');

/** The last box is always empty, and typing in it adds a tip. A box that is cleared stays where it is. */
export function Tips({ tips }: { tips: readonly string[] }): ReactNode {
  const [typed, setTyped] = useState(tips);
  // An undo changes the tips behind the boxes' back.
  const boxes = JSON.stringify(filled(typed)) === JSON.stringify(tips) ? typed : tips;
  const shownField = useView(({ shownFinding }) => shownFinding?.field === 'tips' && shownFinding.index);
  const change = (changed: readonly string[], gesture?: string): void => {
    setTyped(changed);
    editTask('tips', { tips: unlessEmpty(filled(changed)) }, gesture);
  };
  return (
    <>
      <p className="muted">A tip is the same whatever the learner has built. The exported page lists them.</p>
      {(boxes.at(-1) === '' ? boxes : [...boxes, '']).map((tip, index, { length }) => (
        <div key={index} className="row" data-field={index === shownField ? 'tips' : undefined}>
          <div className="grow">
            <TextField
              label={`Tip ${index + 1}`}
              isLabelHidden
              rows={2}
              placeholder="Add a tip"
              value={tip}
              onChange={(text) => change(boxes.toSpliced(index, 1, text), `tip ${index}`)}
            />
          </div>
          <IconButton
            icon={Trash2}
            label={`Remove tip ${index + 1}`}
            isDisabled={index === length - 1}
            onPress={() => change(boxes.toSpliced(index, 1))}
          />
        </div>
      ))}
    </>
  );
}
