import type en from './en/play.ts';
import { inCurrentLanguage } from './language.ts';

export const playText = inCurrentLanguage<typeof en>(import.meta.glob('./*/play.ts', { eager: true }));
