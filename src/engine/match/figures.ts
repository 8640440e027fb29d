import { NO_MARGIN, surgeLines } from '../rules/attack.ts';
import { linesOf } from '../systems/cancel.ts';
import { attackOf, garbageOf, type World } from '../world.ts';

/** For a garbage meter: the waiting lines that would enter at the next lock, and those still on their way. */
export function meterOf(world: World): { ready: number; travelling: number } {
  const { waiting } = garbageOf(world);
  const ready = linesOf(waiting.filter(({ readyAtMs }) => readyAtMs <= world.state.timeMs));
  return { ready, travelling: linesOf(waiting) - ready };
}

/** The lines that ending the chain would release now, before any handicap. */
export function surgeOf(world: World): number {
  return surgeLines(attackOf(world).chain, world.rules.attack?.margin() ?? NO_MARGIN);
}

export function attackPerMinute(world: World): number {
  const { timeMs } = world.state;
  return timeMs > 0 ? (attackOf(world).lines * 60_000) / timeMs : 0;
}

/** VS: attack and garbage rows cleared, in a hundred seconds. */
export function versusScore(world: World): number {
  const { lines, garbageCleared } = attackOf(world);
  return world.state.timeMs > 0 ? ((lines + garbageCleared) * 100_000) / world.state.timeMs : 0;
}
