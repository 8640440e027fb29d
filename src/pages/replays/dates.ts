import { language } from '../../ui/language.ts';
import { TEXT } from './text.ts';

const STYLE = { dateStyle: 'medium', timeStyle: 'short' } as const;
const DATES = { en: new Intl.DateTimeFormat('en', STYLE), fr: new Intl.DateTimeFormat('fr', STYLE) };

export function dateOf(playedAt: number): string {
  return playedAt > 0 ? DATES[language.value].format(playedAt) : TEXT[language.value].undated;
}
