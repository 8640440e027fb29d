import { type Blocks, Role } from './components/blocks.ts';
import { COLS, ROWS, type Shape } from './pieces.ts';

/** Only a stack that garbage has raised, or a piece lifted over one, goes more than a few rows above the board. */
export const HIDDEN_ROWS = 20;
export const FULL_ROW = (1 << COLS) - 1;

/** An index of the locked blocks, for collision tests: bit `col` of entry `row + HIDDEN_ROWS`. */
export type Grid = Uint16Array;

export function createGrid(): Grid {
  return new Uint16Array(HIDDEN_ROWS + ROWS);
}

export function markBlocks(grid: Grid, { Cell }: Blocks, eids: readonly number[]): void {
  for (let i = 0; i < eids.length; i++) grid[Cell.row[eids[i]] + HIDDEN_ROWS] |= 1 << Cell.col[eids[i]];
}

export function reindex(grid: Grid, blocks: Blocks): void {
  grid.fill(0);
  markBlocks(grid, blocks, blocks.withRole[Role.Locked]);
}

/** Top first. */
export function fullRows(grid: Grid): number[] {
  const rows: number[] = [];
  for (let i = 0; i < grid.length; i++) if (grid[i] === FULL_ROW) rows.push(i - HIDDEN_ROWS);
  return rows;
}

/** Every row above it moves down. */
export function removeRow(grid: Grid, row: number): void {
  grid.copyWithin(1, 0, row + HIDDEN_ROWS);
  grid[0] = 0;
}

/** The row of the highest block, or ROWS for an empty well. */
export function stackTopRow(grid: Grid): number {
  let row = -HIDDEN_ROWS;
  while (row < ROWS && grid[row + HIDDEN_ROWS] === 0) row++;
  return row;
}

/** True for a block, a wall, the floor, or above the hidden rows. */
export function isSolid(grid: Grid, row: number, col: number): boolean {
  if (col < 0 || col >= COLS || row >= ROWS) return true;
  return row < -HIDDEN_ROWS || (grid[row + HIDDEN_ROWS] & (1 << col)) !== 0;
}

export function fits(grid: Grid, shape: Shape, row: number, col: number): boolean {
  for (let i = 0; i < shape.length; i++) {
    if (isSolid(grid, row + shape[i].row, col + shape[i].col)) return false;
  }
  return true;
}

/** How many rows a shape that fits at (row, col) can fall, up to `most`. */
export function dropDistance(grid: Grid, shape: Shape, row: number, col: number, most = ROWS + HIDDEN_ROWS): number {
  let rows = Math.min(most, ROWS + HIDDEN_ROWS);
  for (let i = 0; i < shape.length; i++) {
    const below = row + shape[i].row + HIDDEN_ROWS + 1;
    const bit = 1 << (col + shape[i].col);
    let free = 0;
    while (free < rows && below + free < grid.length && (grid[below + free] & bit) === 0) free++;
    rows = free;
  }
  return rows;
}
