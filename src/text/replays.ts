import type en from './en/replays.ts';
import { inCurrentLanguage } from './language.ts';

export const replaysText = inCurrentLanguage<typeof en>(import.meta.glob('./*/replays.ts', { eager: true }));
