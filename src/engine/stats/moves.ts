import type { Action } from '../actions.ts';
import { noMoves, type Player } from '../components/player.ts';
import type { GameEvent } from '../events.ts';
import { canMove } from '../falling.ts';
import { pieceOf, type World } from '../world.ts';
import { isTucked } from './finesse.ts';

type Moves = Player['Moves'];

/** Follows one event of a finished step. Presses made before a hold count against the piece that it brings out. */
export function countMoves(moves: Moves, event: GameEvent, world: World): void {
  switch (event.type) {
    case 'pressed':
      countPress(moves, event.action, world.state.timeMs);
      break;
    case 'released':
      countRelease(moves, event.action, world);
      break;
    case 'moved':
    case 'rotated':
      moves.isTucked ||= isTucked(world, pieceOf(world));
      break;
    case 'held':
      Object.assign(moves, noMoves(), { count: moves.count });
      break;
    case 'locked':
    case 'faulted':
      Object.assign(moves, noMoves());
  }
}

function countPress(moves: Moves, action: Action, timeMs: number): void {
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
function countRelease(moves: Moves, action: Action, world: World): void {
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
