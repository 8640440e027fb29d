import type en from './en/practice.ts';
import { inCurrentLanguage } from './language.ts';

export const practiceText = inCurrentLanguage<typeof en>(import.meta.glob('./*/practice.ts', { eager: true }));
