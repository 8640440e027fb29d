import type en from './en/lab.ts';
import { inCurrentLanguage } from './language.ts';

export const labText = inCurrentLanguage<typeof en>(import.meta.glob('./*/lab.ts', { eager: true }));
