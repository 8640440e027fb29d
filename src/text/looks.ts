import type en from './en/looks.ts';
import { inCurrentLanguage } from './language.ts';

/** The names of layers and presets, for the settings and the lab. */
export const looksText = inCurrentLanguage<typeof en>(import.meta.glob('./*/looks.ts', { eager: true }));
