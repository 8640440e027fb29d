// Where an instant slide and an instant fall meet, `handling.prefer` decides which gives way.
import { canMove } from '../falling.ts';
import type { World } from '../world.ts';

/** Twenty rows a frame, which players call 20G, is a row in less than this. */
const INSTANT_ROW_US = 1000;

/** When the held direction next repeats, if nothing is in its way. */
export function chargedAtMs({ state, Keys, Timers }: World, eid: number): number {
  return Math.max(Keys[eid].repeatAtMs, Timers[eid].turnedAtMs + state.tuning.handling.dasCut);
}

/** The instant fall that goes before a slide, if there is one. Gravity only takes a piece that slides on the stack. */
export function preferredFall(world: World, eid: number): 'softDrop' | 'gravity' | null {
  const { rules, state } = world;
  const { handling, gravity } = state.tuning;
  if (handling.prefer !== 'drop' || !rules.lockDelay) return null;
  const keys = world.Keys[eid];
  if (keys.down.softDrop && handling.softDrop === 0 && keys.softDropAtMs <= state.timeMs) return 'softDrop';
  const isInstant = gravity && rules.gravityUs(world.Tally[eid].level) < INSTANT_ROW_US;
  return isInstant && !canMove(world, world.Piece[eid], 1, 0) ? 'gravity' : null;
}

/** Cuts a fall of `rows` short at the first gap in the wall that the piece is held against, if it prefers that. */
export function rowsToPreferredGap(world: World, eid: number, rows: number): number {
  const { timeMs, tuning } = world.state;
  const { direction } = world.Keys[eid];
  if (tuning.handling.prefer !== 'side' || direction === 0 || chargedAtMs(world, eid) > timeMs) return rows;
  for (let row = 1; row < rows; row++) if (canMove(world, world.Piece[eid], row, direction)) return row;
  return rows;
}
