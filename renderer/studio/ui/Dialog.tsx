import { X } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button, IconButton } from './Button';
import './overlays.css';

interface Props {
  readonly title: string;
  /** Without it, the author must press one of the buttons. */
  readonly onClose?: () => void;
  /** The main button, which Enter also presses. Without it the dialog only informs. */
  readonly submit?: { readonly label: string; readonly isDisabled?: boolean; readonly run: () => void };
  /** A second answer, beside the main button. */
  readonly other?: { readonly label: string; readonly run: () => void };
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

export function isDialogOpen(): boolean {
  return document.querySelector('.overlay') !== null;
}

export function Dialog({ title, onClose, submit, other, isWide, children }: Props): ReactNode {
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    submit?.run();
  };
  return (
    <ModalOverlay className="overlay" isOpen onOpenChange={onClose}>
      <Modal className={isWide ? 'dialog dialog-wide' : 'dialog'}>
        <AriaDialog>
          <form onSubmit={onSubmit}>
            <div className="row">
              <Heading slot="title" className="grow">
                {title}
              </Heading>
              {onClose && <IconButton icon={X} label="Close" onPress={onClose} excludeFromTabOrder />}
            </div>
            <div className="stack scroll dialog-body" tabIndex={submit ? undefined : 0}>
              {children}
            </div>
            <div className="row dialog-buttons">
              {onClose && <Button onPress={onClose}>{submit ? 'Cancel' : 'Done'}</Button>}
              {other && <Button onPress={other.run}>{other.label}</Button>}
              {submit && (
                <Button variant="primary" type="submit" isDisabled={submit.isDisabled}>
                  {submit.label}
                </Button>
              )}
            </div>
          </form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
