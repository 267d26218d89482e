import { FileDown } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { droppedFiles } from '../files';
import { dropFiles } from '../intents/drop-files';
import { showFailure } from '../state/messages';
import { EmptyState } from '../ui/surfaces';

/** Takes files that are dropped anywhere on the window. */
export function FileDrop(): ReactNode {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const listen = (
      name: 'dragover' | 'dragleave' | 'drop',
      handle: (event: DragEvent, data: DataTransfer) => void,
    ): void =>
      addEventListener(
        name,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          event.stopPropagation();
          handle(event, event.dataTransfer);
        },
        { signal: stop.signal, capture: true },
      );
    listen('dragover', () => setOver(true));
    listen('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    listen('drop', (_, data) => {
      setOver(false);
      droppedFiles(data).then(dropFiles).catch(showFailure);
    });
    return () => stop.abort();
  }, []);
  return (
    isOver && (
      <div className="file-drop">
        <EmptyState icon={FileDown} title="Drop to add">
          Code.org levels and Clew tasks join the lesson. Learner logs go to the class report and to their
          tasks.
        </EmptyState>
      </div>
    )
  );
}
