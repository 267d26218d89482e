import { X } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button, IconButton } from './Button';
import './overlays.css';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  /** The main button, which Enter also presses. Without it the dialog only informs. */
  readonly submit?: { readonly label: string; readonly isDisabled?: boolean; readonly run: () => void };
  readonly closeLabel?: string;
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

export function isDialogOpen(): boolean {
  return document.querySelector('.overlay') !== null;
}

export function Dialog({ title, onClose, submit, closeLabel, isWide, children }: Props): ReactNode {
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
              <IconButton icon={X} label="Close" onPress={onClose} excludeFromTabOrder />
            </div>
            <div className="stack scroll dialog-body" tabIndex={submit ? undefined : 0}>
              {children}
            </div>
            <div className="row dialog-buttons">
              <Button onPress={onClose}>{closeLabel ?? (submit ? 'Cancel' : 'Done')}</Button>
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
