import { NEVER } from './components/player.ts';
import { dropDistance, fits } from './grid.ts';
import type { PlacedPiece, Shape } from './pieces.ts';
import { lowestRowOf } from './rules/shapes.ts';
import type { World } from './world.ts';

export function shapeOfPiece({ rules }: World, piece: PlacedPiece): Shape {
  return rules.shapes[piece.kind][piece.turn];
}

export function canMove(world: World, piece: PlacedPiece, rows: number, cols: number): boolean {
  return fits(world.grid, shapeOfPiece(world, piece), piece.row + rows, piece.col + cols);
}

export function rowsToFloor(world: World, piece: PlacedPiece, most = Infinity): number {
  return dropDistance(world.grid, shapeOfPiece(world, piece), piece.row, piece.col, most);
}

export function lowestRowOfPiece(world: World, piece: PlacedPiece): number {
  return piece.row + lowestRowOf(shapeOfPiece(world, piece));
}

export function restartGravity({ rules, state, Tally, Timers }: World, eid: number): void {
  Timers[eid].fallAtUs = state.timeMs * 1000 + rules.gravityUs(Tally[eid].level);
}

/** After the piece has appeared or moved: runs its lock timer if it rests, and its gravity if not. */
export function updateTimers(world: World, eid: number): void {
  const { lockDelay } = world.rules;
  if (!lockDelay) return;
  const piece = world.Piece[eid];
  const timers = world.Timers[eid];

  const lowestRow = lowestRowOfPiece(world, piece);
  if (lowestRow > timers.lowestRow) {
    timers.lowestRow = lowestRow;
    timers.resetsLeft = lockDelay.resets;
  }

  if (canMove(world, piece, 1, 0)) {
    timers.lockAtMs = NEVER;
    if (timers.fallAtUs === NEVER) restartGravity(world, eid);
  } else {
    timers.hasRested = true;
    timers.lockAtMs = world.state.timeMs + (timers.resetsLeft > 0 ? lockDelay.ms : 0);
    timers.fallAtUs = NEVER;
  }
}
