import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { dismiss, useMessages, type Toast } from '../state/messages';
import { Button, IconButton } from '../ui/Button';
import '../ui/overlays.css';
import { Notice } from '../ui/surfaces';

const READING_MS = 8000;

/** The attribute keeps both regions alive while a dialog hides the rest of the page. */
export function Messages(): ReactNode {
  const { toasts, announcement } = useMessages();
  return (
    <section aria-label="Messages" data-react-aria-top-layer>
      <p className="unseen" role="status">
        {announcement}
      </p>
      <div className="toasts" aria-live="polite">
        {toasts.map((toast) => (
          <ToastView key={toast.text} toast={toast} />
        ))}
      </div>
    </section>
  );
}

/** Bad news stays until it is closed. */
function ToastView({ toast }: { toast: Toast }): ReactNode {
  const { tone, text, action } = toast;
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (isHeld || toast.tone === 'bad' || toast.tone === 'caution') return;
    const timer = setTimeout(() => dismiss(toast), READING_MS);
    return () => clearTimeout(timer);
  }, [toast, isHeld]);
  const act = (): void => {
    dismiss(toast);
    action?.run();
  };
  return (
    <div
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
    >
      <Notice
        tone={tone}
        actions={
          <>
            {action && <Button onPress={act}>{action.label}</Button>}
            <IconButton icon={X} label="Dismiss" onPress={() => dismiss(toast)} />
          </>
        }
      >
        {text}
      </Notice>
    </div>
  );
}
