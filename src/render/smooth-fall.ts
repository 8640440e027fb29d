import { canMove } from '../engine/falling.ts';
import type { World } from '../engine/world.ts';
import { pieceOf, tallyOf, timersOf } from '../engine/world.ts';

/**
 * How far, 0 to 1, gravity has carried the piece towards the next row. It is 0 unless the piece
 * fits there, so a gliding piece only ever covers cells that it can be in.
 */
export function glideRows(world: World, exactTimeMs: number): number {
  const { phase, tuning } = world.state;
  if (phase !== 'playing' || !tuning.gravity || !canMove(world, pieceOf(world), 1, 0)) return 0;
  const share = 1 - (timersOf(world).fallAtUs - exactTimeMs * 1000) / world.rules.gravityUs(tallyOf(world).level);
  return Math.min(1, Math.max(0, share));
}
