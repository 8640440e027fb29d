import { intend } from '../components/player.ts';
import type { KeyEntry } from '../log.ts';
import type { World } from '../world.ts';
import { attackSystem } from './attack.ts';
import { cheeseSystem } from './cheese.ts';
import { collisionSystem, lockDueAtMs } from './collision.ts';
import { finesseSystem } from './finesse.ts';
import { gravityDueAtMs, gravitySystem } from './gravity.ts';
import { inputDueAtMs, inputSystem, skipIdleSoftDrops } from './input.ts';
import { lineClearSystem } from './line-clear.ts';
import { scoreSystem } from './score.ts';
import { spawnSystem } from './spawn.ts';

/**
 * One step, which has one cause: a key edge, or else a timer. The first system with a timer due takes the step,
 * which orders the timers of one millisecond: sideways repeat, soft drop, gravity, lock.
 */
export function runSystems(world: World, edge: KeyEntry | null): void {
  inputSystem(world, edge);
  // Half of all edges are releases, which leave the piece and the board as they are.
  if (edge?.type !== 'release') runBoardSystems(world, !edge);
  if (world.mode.retriesFaults) finesseSystem(world);
}

function runBoardSystems(world: World, isTimerStep: boolean): void {
  if (isTimerStep) gravitySystem(world);
  collisionSystem(world, isTimerStep);
  lineClearSystem(world);
  scoreSystem(world);
  if (world.rules.attack) {
    attackSystem(world, world.rules.attack);
    for (const system of world.garbageSystems) system(world);
  }
  cheeseSystem(world);
  spawnSystem(world);
  endStep(world);
}

function endStep({ players, Intent, Outcome }: World): void {
  for (let i = 0; i < players.length; i++) {
    const eid = players[i];
    const outcome = Outcome[eid];
    outcome.softRows = outcome.hardRows = outcome.lines = outcome.cheeseRows = 0;
    outcome.locked = outcome.faulted = false;
    intend(Intent[eid], 'none');
  }
}

/** When a system next has work without a key edge. A time in the past means now. */
export function nextDueAtMs(world: World): number {
  const eid = world.players[0];
  return Math.min(inputDueAtMs(world, eid), gravityDueAtMs(world, eid), lockDueAtMs(world, eid));
}

/** Skips timers up to `untilMs` that would change nothing, so that a key held for hours costs no step a millisecond. */
export function skipIdleTimers(world: World, untilMs: number): void {
  const eid = world.players[0];
  if (!world.Keys[eid].down.softDrop) return;
  skipIdleSoftDrops(world, eid, Math.min(untilMs, gravityDueAtMs(world, eid), lockDueAtMs(world, eid)));
}
