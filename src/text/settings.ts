import type en from './en/settings.ts';
import { inCurrentLanguage } from './language.ts';

export const settingsText = inCurrentLanguage<typeof en>(import.meta.glob('./*/settings.ts', { eager: true }));
