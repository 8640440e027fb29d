import { applyEntry } from '../engine/clock.ts';
import { HANDLING_NAMES, type Tuning } from '../engine/options.ts';
import type { World } from '../engine/world.ts';

/** Changes a game's tuning by a log entry, so that its replay holds the change. Logs nothing if nothing differs. */
export function tune(world: World, changes: Partial<Tuning>): void {
  const { tuning: before, timeMs } = world.state;
  const { handling, initialActions, gravity } = { ...before, ...changes };
  const isSame = HANDLING_NAMES.every((name) => handling[name] === before.handling[name]);
  if (isSame && initialActions === before.initialActions && gravity === before.gravity) return;
  applyEntry(world, { type: 'tune', time: timeMs, tuning: { handling, initialActions, gravity } });
}
