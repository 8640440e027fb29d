import { FULL_ROW, type Grid, HIDDEN_ROWS } from '../engine/grid.ts';
import { COLS, ROWS, type Shape } from '../engine/pieces.ts';

/** The cost of each feature of a board. The features are Dellacherie's, with Thiery and Scherrer's rows with holes. */
const LANDING_HEIGHT = 12.6;
const ERODED_CELL = -6.6;
const ROW_EDGE = 9.2;
const COLUMN_EDGE = 19.8;
const HOLE = 13.1;
const WELL_DEPTH = 10.5;
const ROW_WITH_HOLES = 24;

const WALLS = 1 | (1 << (COLS + 1));
const BIT_COUNTS = new Uint8Array(1 << (COLS + 1));
for (let bits = 1; bits < BIT_COUNTS.length; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);

// Scratch space, so that judging allocates nothing. It carries nothing from one call to the next.
const pieceRows = new Uint16Array(4);
const wellDepths = new Uint8Array(COLS);

/** How bad the board would be with the shape locked at (row, col). `topRow` is the stack's highest. */
export function costOf(grid: Grid, topRow: number, shape: Shape, row: number, col: number): number {
  let rowSum = 0;
  pieceRows[0] = pieceRows[1] = pieceRows[2] = pieceRows[3] = 0;
  for (let i = 0; i < shape.length; i++) {
    pieceRows[shape[i].row] |= 1 << (col + shape[i].col);
    rowSum += row + shape[i].row;
  }

  let cost = LANDING_HEIGHT * (ROWS - rowSum / shape.length);
  let lines = 0;
  let eroded = 0;
  let above = 0;
  let covered = 0;
  let wellsAbove = 0;
  for (let at = Math.min(topRow, row); at < ROWS; at++) {
    const added = at >= row && at < row + pieceRows.length ? pieceRows[at - row] : 0;
    const cells = grid[at + HIDDEN_ROWS] | added;
    if (cells === FULL_ROW) {
      lines++;
      eroded += BIT_COUNTS[added];
      continue;
    }
    const walled = (cells << 1) | WALLS;
    const holes = covered & ~cells;
    const wells = ~cells & walled & (walled >> 2) & FULL_ROW;
    // An empty row has two edges. Leaving them out makes the rows above the stack cost nothing.
    cost += ROW_EDGE * (BIT_COUNTS[(walled ^ (walled >> 1)) & (BIT_COUNTS.length - 1)] - 2);
    cost += COLUMN_EDGE * BIT_COUNTS[cells ^ above];
    if (holes) cost += HOLE * BIT_COUNTS[holes] + ROW_WITH_HOLES;
    for (let rest = wells; rest; rest &= rest - 1) {
      const well = 31 - Math.clz32(rest & -rest);
      wellDepths[well] = (wellsAbove >> well) & 1 ? wellDepths[well] + 1 : 1;
      cost += WELL_DEPTH * wellDepths[well];
    }
    above = cells;
    covered |= cells;
    wellsAbove = wells;
  }
  return cost + COLUMN_EDGE * BIT_COUNTS[above ^ FULL_ROW] + ERODED_CELL * lines * eroded;
}
