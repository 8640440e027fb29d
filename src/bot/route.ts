import type { Action } from '../engine/actions.ts';
import { pieceOf, type World } from '../engine/world.ts';
import { columnsOf } from './lookahead/columns.ts';
import { geometryOf, type PieceGeometry, placeOf } from './lookahead/geometry.ts';
import {
  findMoves,
  keysTo,
  moves,
  NO_SPIN,
  placeOfMove,
  SPIN_NAMES,
  spinnersOf,
  spinOfMove,
} from './lookahead/moves.ts';

const cellsOf = ({ toEarliestTurn }: PieceGeometry, move: number): number =>
  placeOfMove(move) + toEarliestTurn[placeOfMove(move) >> 9];

/** The nearest move with the best spin that covers the target's cells, of all that a piece reaches from `start`. */
export function reachableMove(world: World, kind: number, start: number, target: number): number | null {
  const { grid, options, rules, state } = world;
  const piece = geometryOf(rules, options.kicks)[kind];
  const dropsByRow = !rules.lockDelay || state.tuning.handling.softDrop > 0;
  const count = findMoves(columnsOf(grid), piece, start, { spinners: spinnersOf(rules), dropsByRow, isHeavy: false });
  let best: number | null = null;
  for (let i = 0; i < count; i++) {
    if (cellsOf(piece, moves[i]) !== cellsOf(piece, target)) continue;
    if (best === null || spinOfMove(moves[i]) > spinOfMove(best)) best = moves[i];
  }
  return best;
}

/**
 * The taps after which a drop locks the falling piece on the target, or null if there are none.
 * `fallenRows` asks what they would be once it has fallen so far.
 */
export function routeTo(world: World, target: number, fallenRows = 0): Action[] | null {
  const { grid, options, rules } = world;
  const falling = pieceOf(world);
  const start = placeOf(falling.turn, falling.row + fallenRows, falling.col);
  const move = reachableMove(world, falling.kind, start, target);
  if (move === null) return null;
  const piece = geometryOf(rules, options.kicks)[falling.kind];
  if (fallenRows === 0 && cellsOf(piece, start) === cellsOf(piece, move)) {
    const spin = SPIN_NAMES.indexOf(rules.spin(grid, falling, falling.lastMove));
    if (spin >= spinOfMove(target)) return [];
  }
  const keys = keysTo(piece, spinOfMove(target) === NO_SPIN ? placeOfMove(move) : move);
  while (rules.actions.includes('hardDrop') && keys.at(-1) === 'softDrop') keys.pop();
  return keys;
}
