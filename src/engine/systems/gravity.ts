import { restartGravity, settle } from '../falling.ts';
import { NEVER } from '../state.ts';
import { intend, type World } from '../world.ts';

/** Turns elapsed time into an intent to fall. It yields the pass to a key, and then gets the next. */
export function gravitySystem(world: World): void {
  const { pass, rules, state } = world;
  if (pass.entry || pass.intent !== 'none' || gravityDueAtMs(world) > state.timeMs) return;
  const rowUs = rules.gravityUs(state.tally.level);
  const rows = Math.floor((state.timeMs * 1000 - state.piece.fallAtUs) / rowUs) + 1;
  state.piece.fallAtUs += rows * rowUs;
  intend(pass, 'fall', rows);
}

export function gravityDueAtMs({ state }: World): number {
  return state.tuning.gravity ? Math.ceil(state.piece.fallAtUs / 1000) : NEVER;
}

/** Time spent with gravity off counts towards neither a fall nor a lock. */
export function resumeGravity(world: World): void {
  restartGravity(world);
  settle(world);
}
