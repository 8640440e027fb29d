import type { AttackingClear, Spin } from './rule-set.ts';

/** The margin outside a match. A margin is in thousandths, so that every JavaScript engine agrees. */
export const NO_MARGIN = 1000;

const BASE_LINES: Record<Spin, readonly number[]> = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1, 2, 4],
  full: [0, 2, 4, 6],
};
export const EMPTIED_LINES = 5;
const LEAST_SURGE_CHAIN = 5;

export function isDifficult({ lines, spin, emptied }: Pick<AttackingClear, 'lines' | 'spin' | 'emptied'>): boolean {
  return lines === 4 || spin !== 'none' || emptied;
}

/** The lines that a plain clear would release from a chain of so many difficult ones. */
export function surgeLines(chain: number, margin: number): number {
  return chain < LEAST_SURGE_CHAIN ? 0 : Math.floor(((chain - 1) * margin) / NO_MARGIN);
}

/** The clear's own packet, without a surge or the packet for an emptied board. */
export function clearLines(clear: AttackingClear, margin: number): number {
  const { lines, spin, chain, combo, hasGarbage } = clear;
  const base = BASE_LINES[spin][lines] + Number(chain > 0 && isDifficult(clear));
  const least = Number(combo >= 2) + Number(combo >= 6) + Number(combo >= 16);
  const quarters = Math.max(base * (4 + combo), 4 * least);
  return Math.floor((quarters * margin) / (4 * NO_MARGIN)) + Number(hasGarbage && (lines === 4 || spin !== 'none'));
}

/** In the order sent. Some may be empty. */
export function attackPackets(clear: AttackingClear, margin: number): number[] {
  const surge = isDifficult(clear) ? 0 : surgeLines(clear.chain, margin);
  const third = Math.floor((surge + 1) / 3);
  const forEmptying = clear.emptied ? Math.floor((EMPTIED_LINES * margin) / NO_MARGIN) : 0;
  return [third, third, surge - 2 * third, clearLines(clear, margin), forEmptying];
}
