import { type Blocks, Role, removeBlocks } from '../components/blocks.ts';
import { shapeOfPiece } from '../falling.ts';
import { fullRows, removeRow } from '../grid.ts';
import { Kind, ROWS } from '../pieces.ts';
import type { World } from '../world.ts';

function countGarbageRows({ Cell, withRole }: Blocks, rows: readonly number[]): number {
  return rows.filter((row) =>
    withRole[Role.Locked].some((eid) => Cell.row[eid] === row && Cell.kind[eid] === Kind.Grey),
  ).length;
}

/** Removes the `Locked` blocks of full rows, and lowers each other one by the number of those rows below it. */
export function lineClearSystem(world: World): void {
  const { blocks, events, grid, players, Outcome } = world;
  for (let i = 0; i < players.length; i++) {
    const eid = players[i];
    if (!Outcome[eid].locked) continue;
    const rows = fullRows(grid);
    if (rows.length === 0) continue;

    if (world.rules.attack) Outcome[eid].garbageRows = countGarbageRows(blocks, rows);
    Outcome[eid].cheeseRows = rows.filter((row) => row >= ROWS - world.Cheese[eid].onBoard).length;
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
    // Rows that were full in the set-up hold no block of the piece, and earn nothing.
    const piece = world.Piece[eid];
    const pieceRows = shapeOfPiece(world, piece).map(({ row }) => piece.row + row);
    Outcome[eid].lines = rows.filter((row) => pieceRows.includes(row)).length;
    events.push({ type: 'cleared', rows });
  }
}
