import type { Messages } from '../message';

export const EDITOR_ENGLISH: Messages = {};

export function editorTranslationOf(language: string): Messages {
  return language ? {} : {};
}
