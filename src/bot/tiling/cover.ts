import { COLS } from '../../engine/pieces.ts';
import { bitsBelow, type Columns, countBits, heightOf } from '../lookahead/columns.ts';
import type { Tile } from './tiles.ts';

/** The cells to cover are numbered column by column, and a set of them is two small integers. */
const HALF = 30;
export const MAX_TILES = (2 * HALF) / 4;
const COUNT_BITS = 4;

/** What is left of the work that a search may do. It has stopped short if this is below 0. */
export interface Budget {
  nodes: number;
}

interface Choice {
  tile: Tile;
  low: number;
  high: number;
}

/** Offers `accept` each way to cover the area with `tiles`, using each kind at most `counts` times, until it takes one. */
export type Cover = (counts: readonly number[], budget: Budget, accept: (tiling: Tile[]) => boolean) => boolean;

const lowestBit = (bits: number): number => heightOf(bits & -bits) - 1;

export function createCover(area: Columns, tiles: readonly Tile[]): Cover {
  const before = [0];
  for (let col = 0; col < COLS; col++) before.push(before[col] + countBits(area[col]));
  const size = before[COLS];
  const [allLow, allHigh] = [bitsBelow(Math.min(size, HALF)), bitsBelow(Math.max(size - HALF, 0))];

  const byFirstCell = Array.from({ length: size }, (): Choice[] => []);
  for (const tile of tiles) {
    const choice = { tile, low: 0, high: 0 };
    tile.cells.forEach((bits, index) => {
      const col = tile.left + index;
      for (let rest = bits; rest !== 0; rest &= rest - 1) {
        const cell = before[col] + countBits(area[col] & bitsBelow(lowestBit(rest)));
        choice[cell < HALF ? 'low' : 'high'] |= 1 << (cell % HALF);
      }
    });
    byFirstCell[choice.low ? lowestBit(choice.low) : HALF + lowestBit(choice.high)].push(choice);
  }

  return (counts, budget, accept) => {
    /** By the pieces left and then the cells left: the choices that lead to a whole tiling. */
    const known = new Map<number, Map<number | string, Choice[]>>();
    const tiling: Tile[] = [];
    let isDone = false;

    /** Returns whether the cells can be covered at all. */
    function fill(low: number, high: number, pieces: number): boolean {
      if ((low | high) === 0) {
        isDone = accept(tiling);
        return true;
      }
      const byCells = known.get(pieces) ?? new Map<number | string, Choice[]>();
      if (byCells.size === 0) known.set(pieces, byCells);
      const key = high < 1 << 23 ? high * 2 ** HALF + low : `${high} ${low}`;
      const seen = byCells.get(key);
      const choices = seen ?? byFirstCell[low ? lowestBit(low) : HALF + lowestBit(high)];
      const useful = seen ?? [];
      for (let i = 0; i < choices.length && !isDone; i++) {
        const choice = choices[i];
        const shift = choice.tile.kind * COUNT_BITS;
        if ((choice.low & ~low) | (choice.high & ~high) || ((pieces >> shift) & MAX_TILES) === 0) continue;
        if (--budget.nodes < 0) return true;
        tiling.push(choice.tile);
        if (fill(low ^ choice.low, high ^ choice.high, pieces - (1 << shift)) && !seen) useful.push(choice);
        tiling.pop();
      }
      if (!seen) byCells.set(key, useful);
      return useful.length > 0;
    }

    const packed = counts.reduce((bits, count, kind) => bits | (Math.min(count, MAX_TILES) << (kind * COUNT_BITS)), 0);
    fill(allLow, allHigh, packed);
    return isDone;
  };
}
