import type { World } from '../world.ts';
import { collisionSystem, lockDueAtMs } from './collision.ts';
import { gravityDueAtMs, gravitySystem } from './gravity.ts';
import { inputDueAtMs, inputSystem, skipIdleSoftDrops } from './input.ts';
import { lineClearSystem } from './line-clear.ts';
import { scoreSystem } from './score.ts';
import { spawnSystem } from './spawn.ts';

/**
 * One pass. The first system with a timer due takes it, which orders the timers of one
 * millisecond: sideways repeat, soft drop, gravity, lock.
 */
export function runSystems(world: World): void {
  inputSystem(world);
  gravitySystem(world);
  collisionSystem(world);
  lineClearSystem(world);
  scoreSystem(world);
  spawnSystem(world);
}

/** When a system next has work without a key edge. A time in the past means now. */
export function nextDueAtMs(world: World): number {
  return Math.min(inputDueAtMs(world), gravityDueAtMs(world), lockDueAtMs(world));
}

/** Passes over timers up to `untilMs` that would change nothing. A key held for hours then costs no pass a millisecond. */
export function skipIdleTimers(world: World, untilMs: number): void {
  if (world.state.keys.down.softDrop)
    skipIdleSoftDrops(world, Math.min(untilMs, gravityDueAtMs(world), lockDueAtMs(world)));
}
