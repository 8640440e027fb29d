import type en from './en/ttc.ts';
import { inCurrentLanguage } from './language.ts';

export const ttcText = inCurrentLanguage<typeof en>(import.meta.glob('./*/ttc.ts', { eager: true }));
