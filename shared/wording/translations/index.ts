import type { Translations } from '../../world/world';

export const TRANSLATIONS: Translations = {};
