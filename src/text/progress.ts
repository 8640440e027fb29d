import type en from './en/progress.ts';
import { inCurrentLanguage } from './language.ts';

export const progressText = inCurrentLanguage<typeof en>(import.meta.glob('./*/progress.ts', { eager: true }));
