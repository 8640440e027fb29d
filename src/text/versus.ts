import type en from './en/versus.ts';
import { inCurrentLanguage } from './language.ts';

export const versusText = inCurrentLanguage<typeof en>(import.meta.glob('./*/versus.ts', { eager: true }));
