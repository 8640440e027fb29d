import { Role, removeBlocks } from '../components/blocks.ts';
import { fullRows, removeRow } from '../grid.ts';
import type { World } from '../world.ts';

/** Removes the `Locked` blocks of full rows, and lowers each other one by the number of those rows below it. */
export function lineClearSystem({ blocks, events, grid, players, Outcome }: World): void {
  for (let i = 0; i < players.length; i++) {
    const eid = players[i];
    if (!Outcome[eid].locked) continue;
    const rows = fullRows(grid);
    if (rows.length === 0) continue;

    const { Cell } = blocks;
    const cleared: number[] = [];
    for (const block of blocks.withRole[Role.Locked]) {
      const row = Cell.row[block];
      for (const full of rows) {
        if (full === row) cleared.push(block);
        else if (full > row) Cell.row[block]++;
      }
    }
    removeBlocks(blocks, Role.Locked, cleared);
    for (const row of rows) removeRow(grid, row);
    Outcome[eid].lines = rows.length;
    events.push({ type: 'cleared', rows });
  }
}
