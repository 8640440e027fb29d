import { type Grid, HIDDEN_ROWS } from '../../engine/grid.ts';
import { COLS, ROWS } from '../../engine/pieces.ts';

/** A board as ten columns of bits, with the floor's row in bit 0. Entries past the tenth are free for other use. */
export type Columns = Int32Array;

/** So that a column stays a small integer when it is shifted by a piece's frame. */
const COLUMN_ROWS = 27;
export const COLUMN_BITS = (1 << COLUMN_ROWS) - 1;

export const heightOf = (column: number): number => 32 - Math.clz32(column);
export const topOf = (c: Columns): number =>
  heightOf(c[0] | c[1] | c[2] | c[3] | c[4] | c[5] | c[6] | c[7] | c[8] | c[9]);
export const bitsBelow = (height: number): number => (1 << height) - 1;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function columnsOf(grid: Grid): Columns {
  const columns = new Int32Array(COLS);
  for (let height = 0; height < COLUMN_ROWS; height++) {
    const cells = grid[HIDDEN_ROWS + ROWS - 1 - height];
    for (let col = 0; col < COLS; col++) columns[col] |= ((cells >> col) & 1) << height;
  }
  return columns;
}

/** Removes the full rows, and returns them as bits. */
export function clearRows(c: Columns): number {
  const full = c[0] & c[1] & c[2] & c[3] & c[4] & c[5] & c[6] & c[7] & c[8] & c[9];
  for (let rest = full; rest !== 0; ) {
    const below = bitsBelow(heightOf(rest) - 1);
    for (let col = 0; col < COLS; col++) c[col] = (c[col] & below) | ((c[col] >> 1) & ~below);
    rest &= below;
  }
  return full;
}
