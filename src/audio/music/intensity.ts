import { stackTopRow } from '../../engine/grid.ts';
import { ROWS } from '../../engine/pieces.ts';
import { linesOf } from '../../engine/systems/cancel.ts';
import { garbageOf, tallyOf, type World } from '../../engine/world.ts';
import type { Intensity } from './arrangement.ts';

/** The level at which each tier after the first comes in. */
const TIER_LEVELS = [2, 3, 5, 8];
const LINES_PER_LEVEL = 10;
/** The height of the stack, with its waiting garbage, at which danger begins and is greatest. */
const DANGER_ROWS = { from: 10, to: 17 };

/** Of the board that is furthest along. Where the level stays, as in a sprint, the lines count as if it rose. */
export function intensityOf(worlds: readonly World[]): Intensity {
  let [level, rows] = [1, 0];
  for (const world of worlds) {
    const tally = tallyOf(world);
    level = Math.max(level, tally.level, 1 + tally.lines / LINES_PER_LEVEL);
    if (world.state.phase !== 'playing') continue;
    rows = Math.max(rows, ROWS - stackTopRow(world.grid) + linesOf(garbageOf(world).waiting));
  }
  return {
    tier: TIER_LEVELS.filter((least) => level >= least).length,
    danger: Math.min(Math.max((rows - DANGER_ROWS.from) / (DANGER_ROWS.to - DANGER_ROWS.from), 0), 1),
  };
}
