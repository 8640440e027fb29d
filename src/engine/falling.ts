import { dropDistance, fits } from './grid.ts';
import type { Shape } from './pieces.ts';
import { lowestRowOf } from './rules/shapes.ts';
import { NEVER } from './state.ts';
import type { World } from './world.ts';

export function fallingShape({ rules, state: { piece } }: World): Shape {
  return rules.shapes[piece.kind][piece.turn];
}

export function canMove(world: World, rows: number, cols: number): boolean {
  const { piece } = world.state;
  return fits(world.grid, fallingShape(world), piece.row + rows, piece.col + cols);
}

export function rowsToFloor(world: World, most = Infinity): number {
  const { piece } = world.state;
  return dropDistance(world.grid, fallingShape(world), piece.row, piece.col, most);
}

export function lowestFallingRow(world: World): number {
  return world.state.piece.row + lowestRowOf(fallingShape(world));
}

export function restartGravity({ rules, state }: World): void {
  state.piece.fallAtUs = state.timeMs * 1000 + rules.gravityUs(state.tally.level);
}

/** After the piece has appeared or moved: runs its lock timer if it rests, and its gravity if not. */
export function settle(world: World): void {
  const { lockDelay } = world.rules;
  if (!lockDelay) return;
  const { piece, timeMs } = world.state;

  const lowestRow = lowestFallingRow(world);
  if (lowestRow > piece.lowestRow) {
    piece.lowestRow = lowestRow;
    piece.resetsLeft = lockDelay.resets;
  }

  if (canMove(world, 1, 0)) {
    piece.lockAtMs = NEVER;
    if (piece.fallAtUs === NEVER) restartGravity(world);
  } else {
    piece.hasRested = true;
    piece.lockAtMs = timeMs + (piece.resetsLeft > 0 ? lockDelay.ms : 0);
    piece.fallAtUs = NEVER;
  }
}
