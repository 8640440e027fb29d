import { canMove } from '../engine/falling.ts';
import type { World } from '../engine/world.ts';

/**
 * How far, 0 to 1, gravity has carried the piece towards the next row. It is 0 unless the piece
 * fits there, so a gliding piece only ever covers cells that it can be in.
 */
export function glideRows(world: World, exactTimeMs: number): number {
  const { phase, piece, tally, tuning } = world.state;
  if (phase !== 'playing' || !tuning.gravity || !canMove(world, 1, 0)) return 0;
  const share = 1 - (piece.fallAtUs - exactTimeMs * 1000) / world.rules.gravityUs(tally.level);
  return Math.min(1, Math.max(0, share));
}
