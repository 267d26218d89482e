import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { call } from '../connection';
import { showFailure } from './messages';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const useTheme = create(persist((): { theme: Theme } => ({ theme: 'system' }), { name: 'theme' }));

export function applyTheme(): void {
  const { theme } = useTheme.getState();
  document.documentElement.dataset.theme = theme;
  call('setTheme', { theme }).catch(showFailure);
}
