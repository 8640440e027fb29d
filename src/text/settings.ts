import type en from './en/settings.ts';
import { inCurrentLanguage } from './language.ts';

/** The text of the settings dialog. */
export const settingsText = inCurrentLanguage<typeof en>(import.meta.glob('./*/settings.ts', { eager: true }));
