import { computed } from '@preact/signals';
import { language } from '../../text/language.ts';
import { replaysText } from '../../text/replays.ts';

const dates = computed(() => new Intl.DateTimeFormat(language.value, { dateStyle: 'medium', timeStyle: 'short' }));

export function dateOf(playedAt: number): string {
  return playedAt > 0 ? dates.value.format(playedAt) : replaysText.value.undated;
}
