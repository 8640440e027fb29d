import type en from './en/shaders.ts';
import { inCurrentLanguage } from './language.ts';

/** What is wrong with a shader, and what was done about it. */
export const shadersText = inCurrentLanguage<typeof en>(import.meta.glob('./*/shaders.ts', { eager: true }));
