import type { Signal } from '@preact/signals';
import { language as current } from '../text/language.ts';

export type Translated<T> = Readonly<Record<'en' | 'fr', T>>;
export const language = current as Signal<'en' | 'fr'>;

export function useText<T>(text: Translated<T>): T {
  return text[language.value];
}
