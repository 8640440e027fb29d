import type en from './en/race.ts';
import { inCurrentLanguage } from './language.ts';

export const raceText = inCurrentLanguage<typeof en>(import.meta.glob('./*/race.ts', { eager: true }));
