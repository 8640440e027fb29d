import type en from './en/review.ts';
import { inCurrentLanguage } from './language.ts';

export const reviewText = inCurrentLanguage<typeof en>(import.meta.glob('./*/review.ts', { eager: true }));
