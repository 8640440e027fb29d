import type en from './en/replays.ts';
import { inCurrentLanguage } from './language.ts';

/** The text of the list of replays and of the viewer. */
export const replaysText = inCurrentLanguage<typeof en>(import.meta.glob('./*/replays.ts', { eager: true }));
