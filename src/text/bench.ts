import type en from './en/bench.ts';
import { inCurrentLanguage } from './language.ts';

export type BenchText = typeof en;

/** The text of the benchmark's page. */
export const benchText = inCurrentLanguage<BenchText>(import.meta.glob('./*/bench.ts', { eager: true }));
