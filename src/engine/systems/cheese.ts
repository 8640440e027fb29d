import { COLS } from '../pieces.ts';
import { nextBelow } from '../random.ts';
import type { World } from '../world.ts';
import { addGarbageRows } from './garbage.ts';

const MOST_ON_BOARD = 9;
/** A piece that clears brings a row only if fewer than this remain on the board. */
const FEWEST_ON_BOARD = 3;

/** Counts the `Cheese` rows that a lock cleared, and brings in more of those still owed. */
export function cheeseSystem(world: World): void {
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    const cheese = world.Cheese[eid];
    const { locked, lines, cheeseRows } = world.Outcome[eid];
    if (!locked || cheese.left === 0) continue;
    cheese.left -= cheeseRows;
    cheese.onBoard -= cheeseRows;
    if (lines === 0) fillCheese(world, eid, world.state.timeMs);
    else if (cheese.onBoard < FEWEST_ON_BOARD) fillCheese(world, eid, world.state.timeMs, cheese.onBoard + 1);
  }
}

/** Adds rows under the stack until the board has `wanted`, or all that are left. No hole is under the one before. */
export function fillCheese(world: World, eid: number, sinceMs: number, wanted = MOST_ON_BOARD): void {
  const cheese = world.Cheese[eid];
  const { random } = world.Garbage[eid];
  const holes: number[] = [];
  for (; cheese.onBoard < Math.min(wanted, cheese.left); cheese.onBoard++) {
    const { lastHole } = cheese;
    cheese.lastHole = lastHole === null ? nextBelow(random, COLS) : (lastHole + 1 + nextBelow(random, COLS - 1)) % COLS;
    holes.push(cheese.lastHole);
  }
  if (holes.length > 0) addGarbageRows(world, holes, sinceMs);
}
