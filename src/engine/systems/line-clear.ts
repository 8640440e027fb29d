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

/** Lowers each `Locked` block by the number of these rows below it, and returns those that were in one. */
function lowerBlocks({ Cell, withRole }: Blocks, rows: readonly number[]): number[] {
  const locked = withRole[Role.Locked];
  const cleared: number[] = [];
  for (let i = 0; i < locked.length; i++) {
    const row = Cell.row[locked[i]];
    for (let j = 0; j < rows.length; j++) {
      if (rows[j] === row) cleared.push(locked[i]);
      else if (rows[j] > row) Cell.row[locked[i]]++;
    }
  }
  return cleared;
}

/** Removes the `Locked` blocks of full rows, and lowers the others. */
export function lineClearSystem(world: World): void {
  const { blocks, events, grid, players, Outcome } = world;
  for (let i = 0; i < players.length; i++) {
    const eid = players[i];
    if (!Outcome[eid].locked) continue;
    const rows = fullRows(grid);
    if (rows.length === 0) continue;

    if (world.rules.attack) Outcome[eid].garbageRows = countGarbageRows(blocks, rows);
    const piece = world.Piece[eid];
    const shape = shapeOfPiece(world, piece);
    for (const full of rows) {
      if (full >= ROWS - world.Cheese[eid].onBoard) Outcome[eid].cheeseRows++;
      // Rows that were full in the set-up hold no block of the piece, and earn nothing.
      if (shape.some(({ row }) => piece.row + row === full)) Outcome[eid].lines++;
      removeRow(grid, full);
    }
    removeBlocks(blocks, Role.Locked, lowerBlocks(blocks, rows));
    events.push({ type: 'cleared', rows });
  }
}
