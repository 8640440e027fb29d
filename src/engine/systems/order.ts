import type { World } from '../world.ts';
import { collisionSystem, lockDueAtMs } from './collision.ts';
import { gravityDueAtMs, gravitySystem } from './gravity.ts';
import { inputDueAtMs, inputSystem } from './input.ts';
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
