import { intend, NEVER } from '../components/player.ts';
import { restartGravity, updateTimers } from '../falling.ts';
import type { World } from '../world.ts';

/** Turns elapsed time into an `Intent` to fall. If Input has used this step, the fall takes the next. */
export function gravitySystem(world: World): void {
  const { rules, state, Intent, Tally, Timers } = world;
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    if (Intent[eid].type !== 'none' || gravityDueAtMs(world, eid) > state.timeMs) continue;
    const rowUs = rules.gravityUs(Tally[eid].level);
    const rows = Math.floor((state.timeMs * 1000 - Timers[eid].fallAtUs) / rowUs) + 1;
    Timers[eid].fallAtUs += rows * rowUs;
    intend(Intent[eid], 'fall', rows);
  }
}

export function gravityDueAtMs({ state, Timers }: World, eid: number): number {
  return state.tuning.gravity ? Math.ceil(Timers[eid].fallAtUs / 1000) : NEVER;
}

/** Time spent with gravity off counts towards neither a fall nor a lock. */
export function resumeGravity(world: World): void {
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    restartGravity(world, eid);
    updateTimers(world, eid);
  }
}
