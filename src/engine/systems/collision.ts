import { lockFallingBlocks } from '../components.ts';
import { canMove, fallingShape, lowestFallingRow, restartGravity, rowsToFloor, settle } from '../falling.ts';
import { fits, markBlocks } from '../grid.ts';
import type { LastMove } from '../rules/rule-set.ts';
import { NEVER } from '../state.ts';
import type { World } from '../world.ts';

/** Alone moves, rotates and locks the falling piece. */
export function collisionSystem(world: World): void {
  const { pass, state } = world;
  switch (pass.intent) {
    case 'shift':
      shift(world, pass.amount);
      break;
    case 'turn':
      turn(world, pass.amount);
      break;
    case 'softDrop':
    case 'fall':
      descend(world, pass.intent === 'softDrop');
      break;
    case 'hardDrop':
      pass.hardRows = rowsToFloor(world);
      if (pass.hardRows > 0) fall(world, pass.hardRows, 'hardDrop');
      lock(world);
      break;
    case 'none':
      if (!pass.entry && lockDueAtMs(world) <= state.timeMs) lockByItself(world);
  }
}

export function lockDueAtMs({ state }: World): number {
  return state.tuning.gravity ? state.piece.lockAtMs : NEVER;
}

function shift(world: World, most: number): void {
  const step = Math.sign(most);
  let cols = 0;
  while (cols !== most && canMove(world, 0, cols + step)) cols += step;
  if (cols === 0) return;
  world.state.piece.col += cols;
  spendReset(world);
  finishMove(world, 'shift');
  world.events.push({ type: 'moved', cols });
}

function turn(world: World, quarters: number): void {
  const { grid, options, rules, state } = world;
  const { piece } = state;
  const to = (piece.turn + quarters) % 4;
  const shape = rules.shapes[piece.kind][to];
  const kicks = rules.kicks(piece.kind, piece.turn, to, options.kicks);
  const taken = kicks.findIndex(({ row, col }) => fits(grid, shape, piece.row + row, piece.col + col));
  if (taken < 0) return;
  piece.turn = to;
  piece.row += kicks[taken].row;
  piece.col += kicks[taken].col;
  piece.turnedAtMs = state.timeMs;
  spendReset(world);
  finishMove(world, quarters !== 2 && taken === kicks.length - 1 ? 'lastKick' : 'turn');
  world.events.push({ type: 'rotated' });
}

function descend(world: World, byPlayer: boolean): void {
  const { pass, rules, state } = world;
  const rows = rowsToFloor(world, pass.amount);
  if (rows > 0) {
    if (byPlayer) restartGravity(world);
    fall(world, rows, byPlayer ? 'softDrop' : 'gravity');
    if (byPlayer || (rules.lockDelay && state.keys.down.softDrop)) pass.softRows = rows;
  } else if (!rules.lockDelay) {
    lock(world);
  }
}

function fall(world: World, rows: number, by: 'gravity' | 'softDrop' | 'hardDrop'): void {
  world.state.piece.row += rows;
  finishMove(world, 'shift');
  world.events.push({ type: 'fell', rows, by });
}

function spendReset({ state: { piece } }: World): void {
  if (piece.hasRested && piece.resetsLeft > 0) piece.resetsLeft--;
}

/** Brings the piece's entities to its new place. They differ only in their cell, so any order will do. */
function finishMove(world: World, move: LastMove): void {
  const { blocks } = world;
  const { piece } = world.state;
  const shape = fallingShape(world);
  for (let i = 0; i < shape.length; i++) {
    blocks.Cell.row[blocks.falling[i]] = piece.row + shape[i].row;
    blocks.Cell.col[blocks.falling[i]] = piece.col + shape[i].col;
  }
  blocks.fallingRevision++;
  piece.lastMove = move;
  settle(world);
}

function lockByItself(world: World): void {
  world.state.selfLockedAtMs = world.state.timeMs;
  lock(world);
}

function lock(world: World): void {
  const { blocks, events, grid, pass, rules, state } = world;
  const { kind, label, turn, row, col, lastMove } = state.piece;
  pass.locked = true;
  pass.lockedOut = rules.lockOut && lowestFallingRow(world) < 0;
  pass.spin = rules.spin(grid, state.piece, lastMove);
  markBlocks(grid, blocks, blocks.falling);
  lockFallingBlocks(blocks, state.timeMs);
  events.push({ type: 'locked', piece: { kind, label, turn, row, col }, spin: pass.spin });
}
