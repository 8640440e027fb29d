import type en from './en/solver.ts';
import { inCurrentLanguage } from './language.ts';

export const solverText = inCurrentLanguage<typeof en>(import.meta.glob('./*/solver.ts', { eager: true }));
