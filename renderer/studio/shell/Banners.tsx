import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveNow, useSaving } from '../state/autosave';
import { useOfCurrentTask } from '../state/lesson';
import { useView, type Tab } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { Notice } from '../ui/surfaces';
import { perform } from './actions';

const ABOUT_HINTS: readonly Tab[] = ['Review', 'Teach', 'Play-test'];

export function Banners(): ReactNode {
  const { refusal, storageProblem } = useSaving();
  const isWelcoming = useView((view) => view.isWelcoming);
  const isAboutHints = useView(({ tab }) => ABOUT_HINTS.includes(tab));
  const isPrediction = useOfCurrentTask((task) => task?.file?.exercise === 'predict');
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
      {isPrediction && isAboutHints && (
        <Notice>
          Learners only predict where this program ends, and get no hints. This tab treats it as a program to
          mend.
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
