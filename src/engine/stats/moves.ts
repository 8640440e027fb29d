import type { Action } from '../actions.ts';
import { canMove } from '../falling.ts';
import { pieceOf, type World } from '../world.ts';

/** The moves and turns that one piece has been given. */
export interface Moves {
  count: number;
  has180: boolean;
  pressedAtMs: number;
  /** The side that the last moves were dragged to, since when, and how many of its steps `count` holds. */
  drag: { side: Action; sinceMs: number; steps: number } | null;
}

export function noMoves(): Moves {
  return { count: 0, has180: false, pressedAtMs: -Infinity, drag: null };
}

export function countPress(moves: Moves, action: Action, timeMs: number): void {
  if (action === 'softDrop' || action === 'hardDrop' || action === 'hold') return;
  moves.count++;
  moves.has180 ||= action === 'rotate180';
  moves.pressedAtMs = timeMs;
  if (moves.drag?.side !== action) moves.drag = null;
}

/**
 * Counts a drag as one move. It is told from the log alone, so that a replay agrees with its game: each step
 * is released in the millisecond of its press, which no key is. Steps that take no time between them
 * either are a program's taps, unless they sweep to the wall.
 */
export function countRelease(moves: Moves, action: Action, world: World): void {
  if (action !== 'left' && action !== 'right') return;
  const { timeMs } = world.state;
  if (timeMs !== moves.pressedAtMs) {
    moves.drag = null;
    return;
  }
  if (moves.drag?.side !== action) moves.drag = { side: action, sinceMs: timeMs, steps: 0 };
  const { drag } = moves;
  drag.steps++;
  if (timeMs === drag.sinceMs && canMove(world, pieceOf(world), 0, action === 'left' ? -1 : 1)) return;
  moves.count -= drag.steps - 1;
  drag.steps = 1;
}
