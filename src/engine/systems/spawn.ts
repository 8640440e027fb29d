import { placeBlocks, Role, removeBlocks, setRole } from '../components/blocks.ts';
import { NEVER } from '../components/player.ts';
import { canMove, lowestRowOfPiece, restartGravity, rowsToFloor, shapeOfPiece, updateTimers } from '../falling.ts';
import { advanceQueue } from '../queue.ts';
import { previewShapeOf } from '../rules/shapes.ts';
import type { World } from '../world.ts';

/** After a lock or a hold, makes the first `Queued` blocks or the `Held` ones `Falling`, or ends the game. */
export function spawnSystem(world: World): void {
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    const { locked, lockedOut, faulted } = world.Outcome[eid];
    if (world.Intent[eid].type === 'hold') swapWithHeld(world, eid);
    else if (faulted) retry(world, eid);
    else if (!locked) continue;
    else if (hasReachedGoal(world, eid)) endGame(world, 'finished');
    else if (!lockedOut || survivesTopOut(world)) spawnNext(world, eid);
  }
}

function hasReachedGoal({ mode, Cheese, Tally }: World, eid: number): boolean {
  return Cheese[eid].goal > 0 ? Cheese[eid].left === 0 : Tally[eid].lines >= mode.goalLines;
}

/** The same piece starts again, and cannot be swapped for another. A held Down stops, as it does at a lock. */
function retry(world: World, eid: number): void {
  world.Piece[eid].canHold = false;
  world.Keys[eid].softDropPiece = -1;
  world.Tally[eid].retries++;
  appear(world, eid, world.blocks.withRole[Role.Falling]);
}

export function spawnNext(world: World, eid: number): void {
  world.Piece[eid].canHold = true;
  appear(world, eid, advanceQueue(world, eid));
}

export function endGame({ blocks, events, state }: World, phase: 'over' | 'finished'): void {
  removeBlocks(blocks, Role.Falling);
  state.phase = phase;
  events.push({ type: 'ended', phase });
}

function swapWithHeld(world: World, eid: number): void {
  const { blocks, rules, state } = world;
  const { [Role.Held]: held, [Role.Falling]: falling } = blocks.withRole;
  const next = held.length > 0 ? [...held] : advanceQueue(world, eid);
  placeBlocks(blocks, falling, previewShapeOf(rules.shapes[world.Piece[eid].kind][0]), 0, 0);
  setRole(blocks, falling, Role.Held, state.timeMs);
  world.Piece[eid].canHold = false;
  world.events.push({ type: 'held' });
  appear(world, eid, next);
}

function appear(world: World, eid: number, pieceBlocks: readonly number[]): void {
  const { blocks, rules } = world;
  const { timeMs, tuning } = world.state;
  const piece = world.Piece[eid];
  const timers = world.Timers[eid];
  if (blocks.Cell.role[pieceBlocks[0]] !== Role.Falling) setRole(blocks, pieceBlocks, Role.Falling, timeMs);
  piece.kind = blocks.Cell.kind[pieceBlocks[0]];
  piece.label = blocks.Label.text[pieceBlocks[0]];
  piece.turn = 0;
  piece.row = rules.origins[piece.kind].row;
  piece.col = rules.origins[piece.kind].col;
  if (!canMove(world, piece, 0, 0) && !liftAfterClear(world, eid) && !survivesTopOut(world)) return;

  piece.row += rowsToFloor(world, piece, rules.entryRows);
  piece.lastMove = 'shift';
  piece.isFresh = tuning.initialActions;
  if (tuning.handling.softDropGuard) world.Keys[eid].softDropAtMs = NEVER;
  placeBlocks(blocks, pieceBlocks, shapeOfPiece(world, piece), piece.row, piece.col);
  timers.appearedAtMs = timers.turnedAtMs = timeMs;
  timers.hasRested = false;
  timers.resetsLeft = rules.lockDelay?.resets ?? 0;
  timers.lowestRow = lowestRowOfPiece(world, piece);
  restartGravity(world, eid);
  updateTimers(world, eid);
  world.events.push({ type: 'spawned' });
}

/** Lifts a blocked new piece to the first row where it fits, if the rules allow. Returns whether it did. */
function liftAfterClear(world: World, eid: number): boolean {
  const most = world.Tally[eid].combo > 0 ? (world.rules.liftRows ?? 0) : 0;
  for (let rows = 1; rows <= most; rows++) {
    if (!canMove(world, world.Piece[eid], -rows, 0)) continue;
    world.Piece[eid].row -= rows;
    return true;
  }
  return false;
}

function survivesTopOut(world: World): boolean {
  const { blocks, events, grid, mode } = world;
  if (!mode.endless) {
    endGame(world, 'over');
    return false;
  }
  removeBlocks(blocks, Role.Locked);
  grid.fill(0);
  events.push({ type: 'wiped' });
  return true;
}
