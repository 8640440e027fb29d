import type en from './en/import.ts';
import { inCurrentLanguage } from './language.ts';

/** Why a shader's file was refused, and what its import replaced. */
export const importText = inCurrentLanguage<typeof en>(import.meta.glob('./*/import.ts', { eager: true }));
