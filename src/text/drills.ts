import type en from './en/drills.ts';
import { inCurrentLanguage } from './language.ts';

export const drillsText = inCurrentLanguage<typeof en>(import.meta.glob('./*/drills.ts', { eager: true }));
