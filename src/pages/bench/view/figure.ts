import { formatNumber } from '../../../ui/format.ts';
import { writeFigure } from '../results/figures.ts';

/** To about three figures, in the page's language. */
export function figure(value: number | null | undefined): string {
  return writeFigure(value, formatNumber);
}

/** A count with its noun, in the singular or the plural. */
export function counted(withNoun: (count: number, written: string) => string, count: number): string {
  return withNoun(count, formatNumber(count));
}
