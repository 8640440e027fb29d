import { computed } from '@preact/signals';
import { language } from '../text/language.ts';
import { replaysText } from '../text/replays.ts';

const dates = computed(() => new Intl.DateTimeFormat(language.value, { dateStyle: 'medium', timeStyle: 'short' }));
const days = computed(() => new Intl.DateTimeFormat(language.value, { dateStyle: 'medium' }));

export function dateOf(playedAt: number, format = dates): string {
  return playedAt > 0 ? format.value.format(playedAt) : replaysText.value.undated;
}

export function dayOf(playedAt: number): string {
  return dateOf(playedAt, days);
}
