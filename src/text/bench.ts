import type en from './en/bench.ts';
import { inCurrentLanguage } from './language.ts';

export type BenchText = typeof en;

export const benchText = inCurrentLanguage<BenchText>(import.meta.glob('./*/bench.ts', { eager: true }));
