import { create } from 'zustand';
import type { Tone } from '../ui/surfaces';

export interface Toast {
  readonly tone: Tone;
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const MOST_TOASTS = 3;

export const useMessages = create<{ toasts: readonly Toast[]; announcement: string }>(() => ({
  toasts: [],
  announcement: '',
}));

/** For screen readers only. */
export function announce(text: string): void {
  // A live region is silent about a text that it already has.
  useMessages.setState(({ announcement }) => ({ announcement: text === announcement ? `${text} ` : text }));
}

export function toast(tone: Tone, text: string, action?: Toast['action']): void {
  useMessages.setState(({ toasts }) => ({
    toasts: [...toasts.filter((other) => other.text !== text), { tone, text, action }].slice(-MOST_TOASTS),
  }));
}

export function dismiss(gone: Toast): void {
  useMessages.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== gone) }));
}

/** Tells the author why something that they asked for did not happen. */
export function showFailure(error: Error): void {
  if (error.name !== 'AbortError') toast('bad', error.message);
}
