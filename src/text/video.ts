import type en from './en/video.ts';
import { inCurrentLanguage } from './language.ts';

/** The dialog that exports a video. */
export const videoText = inCurrentLanguage<typeof en>(import.meta.glob('./*/video.ts', { eager: true }));
