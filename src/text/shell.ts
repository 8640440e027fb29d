import type en from './en/shell.ts';
import { inCurrentLanguage } from './language.ts';

/** The text of the shell, and the words that more than one page uses. */
export const shellText = inCurrentLanguage<typeof en>(import.meta.glob('./*/shell.ts', { eager: true }));
