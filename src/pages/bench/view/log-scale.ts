import { formatNumber } from '../../../ui/format.ts';

const SHORTEST_SHOWN_MS = 0.001;

/** Powers of ten. */
export interface LogScale {
  from: number;
  to: number;
}

export function scaleOver(values: readonly number[]): LogScale {
  const from = Math.floor(Math.log10(Math.max(Math.min(...values), SHORTEST_SHOWN_MS)));
  return { from, to: Math.max(from + 1, Math.ceil(Math.log10(Math.max(...values)))) };
}

export function powersOf({ from, to }: LogScale): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

export function percentAlong({ from, to }: LogScale, value: number): number {
  return Math.max(0, (100 * (Math.log10(value) - from)) / (to - from));
}

/** In milliseconds, or from a thousand in seconds. */
export function timeTick(power: number): string {
  return power < 3 ? formatNumber(10 ** power, Math.max(0, -power)) : `${formatNumber(10 ** (power - 3))} s`;
}
