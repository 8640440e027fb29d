import { countMoves } from '../stats/moves.ts';
import type { World } from '../world.ts';

/** Adds the step's presses to `Moves`, by which Collision refuses to lock a piece that took too many. */
export function finesseSystem(world: World): void {
  for (let i = 0; i < world.players.length; i++) {
    for (const event of world.events) countMoves(world.Moves[world.players[i]], event, world);
  }
}
