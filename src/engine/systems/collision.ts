import { placeBlocks, Role, setRole } from '../components/blocks.ts';
import { NEVER } from '../components/player.ts';
import { canMove, lowestRowOfPiece, restartGravity, rowsToFloor, shapeOfPiece, updateTimers } from '../falling.ts';
import { fits, markBlocks } from '../grid.ts';
import type { LastMove } from '../rules/rule-set.ts';
import { isFault } from '../stats/finesse.ts';
import type { World } from '../world.ts';
import { preferredFall, rowsToPreferredGap } from './prefer.ts';

/** Carries out an `Intent` as far as the stack allows: it moves, turns and locks the `Falling` blocks. */
export function collisionSystem(world: World, isTimerStep: boolean): void {
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    const { type, amount } = world.Intent[eid];
    if (type === 'shift') shift(world, eid, amount);
    else if (type === 'turn') turn(world, eid, amount);
    else if (type === 'softDrop' || type === 'fall') descend(world, eid, amount, type === 'softDrop');
    else if (type === 'hardDrop') hardDrop(world, eid);
    else if (type === 'none' && isTimerStep && lockDueAtMs(world, eid) <= world.state.timeMs) {
      world.Timers[eid].selfLockedAtMs = world.state.timeMs;
      lock(world, eid);
    }
  }
}

export function lockDueAtMs({ state, Timers }: World, eid: number): number {
  return state.tuning.gravity ? Timers[eid].lockAtMs : NEVER;
}

function shift(world: World, eid: number, most: number): void {
  const piece = world.Piece[eid];
  const step = Math.sign(most);
  const fallsBy = most === step ? null : preferredFall(world, eid);
  let cols = 0;
  while (cols !== most && canMove(world, piece, 0, cols + step)) {
    cols += step;
    if (fallsBy && canMove(world, piece, 1, cols)) break;
  }
  if (cols === 0) return;
  piece.col += cols;
  spendReset(world, eid);
  finishMove(world, eid, 'shift');
  world.events.push({ type: 'moved', cols });
  if (fallsBy) descend(world, eid, Infinity, fallsBy === 'softDrop');
}

function turn(world: World, eid: number, quarters: number): void {
  const { grid, options, rules } = world;
  const piece = world.Piece[eid];
  const to = (piece.turn + quarters) % 4;
  const shape = rules.shapes[piece.kind][to];
  const kicks = rules.kicks(piece.kind, piece.turn, to, options.kicks);
  const taken = kicks.findIndex(({ row, col }) => fits(grid, shape, piece.row + row, piece.col + col));
  if (taken < 0) return;
  piece.turn = to;
  piece.row += kicks[taken].row;
  piece.col += kicks[taken].col;
  world.Timers[eid].turnedAtMs = world.state.timeMs;
  spendReset(world, eid);
  finishMove(world, eid, quarters !== 2 && taken === kicks.length - 1 ? 'lastKick' : 'turn');
  world.events.push({ type: 'rotated' });
}

function descend(world: World, eid: number, most: number, byPlayer: boolean): void {
  const { lockDelay } = world.rules;
  const { down, softDropAtMs } = world.Keys[eid];
  const rows = rowsToPreferredGap(world, eid, rowsToFloor(world, world.Piece[eid], most));
  if (rows > 0) {
    if (byPlayer) restartGravity(world, eid);
    fall(world, eid, rows, byPlayer ? 'softDrop' : 'gravity');
    if (byPlayer || (lockDelay && down.softDrop && softDropAtMs !== NEVER)) world.Outcome[eid].softRows = rows;
  } else if (!lockDelay) {
    lock(world, eid);
  }
}

function hardDrop(world: World, eid: number): void {
  const rows = rowsToFloor(world, world.Piece[eid]);
  world.Outcome[eid].hardRows = rows;
  if (rows > 0) fall(world, eid, rows, 'hardDrop');
  lock(world, eid);
}

function fall(world: World, eid: number, rows: number, by: 'gravity' | 'softDrop' | 'hardDrop'): void {
  world.Piece[eid].row += rows;
  finishMove(world, eid, 'shift');
  world.events.push({ type: 'fell', rows, by });
}

function spendReset({ Timers }: World, eid: number): void {
  if (Timers[eid].hasRested && Timers[eid].resetsLeft > 0) Timers[eid].resetsLeft--;
}

function finishMove(world: World, eid: number, move: LastMove): void {
  const piece = world.Piece[eid];
  placeBlocks(world.blocks, world.blocks.withRole[Role.Falling], shapeOfPiece(world, piece), piece.row, piece.col);
  piece.lastMove = move;
  updateTimers(world, eid);
}

/** Swaps `Falling` for `Locked` on the piece's own four blocks, unless the mode retries it. */
function lock(world: World, eid: number): void {
  const { blocks, grid, rules } = world;
  const piece = world.Piece[eid];
  const outcome = world.Outcome[eid];
  const { kind, label, turn, row, col } = piece;
  const moves = world.Moves[eid];
  outcome.spin = rules.spin(grid, piece, piece.lastMove);
  if (world.mode.retriesFaults && isFault(rules, moves, piece, outcome.spin)) {
    outcome.faulted = true;
    world.events.push({
      type: 'faulted',
      piece: { kind, label, turn, row, col },
      presses: moves.count,
      has180: moves.has180,
    });
    return;
  }
  outcome.locked = true;
  outcome.lockedOut = rules.lockOut && lowestRowOfPiece(world, piece) < 0;
  markBlocks(grid, blocks, blocks.withRole[Role.Falling]);
  setRole(blocks, blocks.withRole[Role.Falling], Role.Locked, world.state.timeMs);
  world.events.push({ type: 'locked', piece: { kind, label, turn, row, col }, spin: outcome.spin });
}
