import { language, type Translated } from './language.ts';

export const DECIMAL_MARKS: Translated<string> = { en: '.', fr: ',' };
const GROUP_MARKS: Translated<string> = { en: ',', fr: '\u00a0' };

/** By hand, as the HUD calls it during play and Intl's formatters are many times slower. */
export function formatNumber(value: number, decimals = 0): string {
  const [whole, fraction] = value.toFixed(decimals).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, GROUP_MARKS[language.value]);
  return fraction ? grouped + DECIMAL_MARKS[language.value] + fraction : grouped;
}

/** `1:05`, or `2:01:05` past an hour. */
export function formatSeconds(timeMs: number): string {
  const seconds = Math.floor(timeMs / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

/** `1:05.250`. */
export function formatTime(timeMs: number): string {
  return `${formatSeconds(timeMs)}${DECIMAL_MARKS[language.value]}${String(Math.floor(timeMs) % 1000).padStart(3, '0')}`;
}
