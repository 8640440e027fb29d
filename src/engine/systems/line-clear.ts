import { removeBlocks } from '../components.ts';
import { FULL_ROW, HIDDEN_ROWS, reindex } from '../grid.ts';
import type { World } from '../world.ts';

/** Removes the full rows, and lowers each block by the number of them below it. */
export function lineClearSystem({ blocks, events, grid, pass }: World): void {
  if (!pass.locked || !grid.includes(FULL_ROW)) return;
  const rows: number[] = [];
  for (let i = 0; i < grid.length; i++) if (grid[i] === FULL_ROW) rows.push(i - HIDDEN_ROWS);

  const { Cell } = blocks;
  const cleared: number[] = [];
  for (const eid of blocks.locked) {
    const row = Cell.row[eid];
    for (const full of rows) {
      if (full === row) cleared.push(eid);
      else if (full > row) Cell.row[eid]++;
    }
  }
  removeBlocks(blocks, cleared);
  reindex(grid, blocks);
  pass.lines = rows.length;
  events.push({ type: 'cleared', rows });
}
