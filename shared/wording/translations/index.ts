import type { ShippedLanguage } from '../language';
import type { Messages } from '../message';
import { ar } from './ar';
import { es } from './es';
import { fr } from './fr';
import { hi } from './hi';
import { pt } from './pt';
import { zh } from './zh';

/** The messages that all worlds share. A world's own lie in its folder. */
export const TRANSLATIONS: Readonly<Record<ShippedLanguage, Messages>> = { es, fr, pt, ar, zh, hi };
