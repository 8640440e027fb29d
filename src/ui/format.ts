import { shellText } from '../text/shell.ts';

/** By hand, as the HUD calls it during play and Intl's formatters are many times slower. */
export function formatNumber(value: number, decimals = 0): string {
  const [whole, fraction] = value.toFixed(decimals).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, shellText.value.groupMark);
  return fraction ? grouped + shellText.value.decimalMark + fraction : grouped;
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
  return `${formatSeconds(timeMs)}${shellText.value.decimalMark}${String(Math.floor(timeMs) % 1000).padStart(3, '0')}`;
}
