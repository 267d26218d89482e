import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveNow, useSaving } from '../state/autosave';
import { useView } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { Notice } from '../ui/surfaces';
import { perform } from './actions';

export function Banners(): ReactNode {
  const { refusal, storageProblem } = useSaving();
  const isWelcoming = useView((view) => view.isWelcoming);
  return (
    <div className="banners">
      {refusal && (
        <Notice tone="bad" actions={<Button onPress={saveNow}>Try again</Button>}>
          Your last change is not saved. {refusal}
        </Notice>
      )}
      {storageProblem && (
        <Notice
          tone="bad"
          actions={<Button onPress={() => perform('save-lesson-as')}>Save lesson as…</Button>}
        >
          {storageProblem}
        </Notice>
      )}
      {isWelcoming && (
        <Notice
          actions={
            <>
              <Button onPress={() => perform('lessons')}>More examples</Button>
              <Button onPress={() => perform('new-lesson')}>Start my own</Button>
              <IconButton
                icon={X}
                label="Close the welcome"
                onPress={() => useView.setState({ isWelcoming: false })}
              />
            </>
          }
        >
          <b>Welcome to Clew.</b> Try this example: press Train, drag in a few blocks, then press Hint.
        </Notice>
      )}
    </div>
  );
}
