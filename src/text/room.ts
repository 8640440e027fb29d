import type en from './en/room.ts';
import { inCurrentLanguage } from './language.ts';

export const roomText = inCurrentLanguage<typeof en>(import.meta.glob('./*/room.ts', { eager: true }));
