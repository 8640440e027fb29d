import { addBlock, removeBlocks, writeBlock } from '../components.ts';
import { canMove, fallingShape, lowestFallingRow, restartGravity, rowsToFloor, settle } from '../falling.ts';
import { labelOfDeal, type Piece } from '../pieces.ts';
import type { World } from '../world.ts';

/** Brings in the next piece after a lock or a hold, or ends the game. */
export function spawnSystem(world: World): void {
  const { mode, pass, state } = world;
  if (pass.intent === 'hold') swapWithHeld(world);
  else if (!pass.locked) return;
  else if (state.tally.lines >= mode.goalLines) endGame(world, 'finished');
  else if (!pass.lockedOut || survivesTopOut(world)) spawnNext(world);
}

export function spawnNext(world: World): void {
  world.state.piece.canHold = true;
  appear(world, deal(world));
}

export function endGame({ blocks, events, state }: World, phase: 'over' | 'finished'): void {
  removeBlocks(blocks, blocks.falling);
  state.phase = phase;
  events.push({ type: 'ended', phase });
}

function deal({ rules, state: { dealer } }: World): Piece {
  while (dealer.upcoming.length <= rules.previews) dealer.upcoming.push(...rules.draw(dealer.random));
  return { kind: dealer.upcoming.shift() as number, label: labelOfDeal(dealer.dealt++) };
}

function swapWithHeld(world: World): void {
  const { dealer, piece } = world.state;
  const next = dealer.held ?? deal(world);
  dealer.held = { kind: piece.kind, label: piece.label };
  piece.canHold = false;
  world.events.push({ type: 'held' });
  appear(world, next);
}

function appear(world: World, { kind, label }: Piece): void {
  const { blocks, events, rules } = world;
  const { piece, timeMs, tuning } = world.state;
  piece.kind = kind;
  piece.label = label;
  piece.turn = 0;
  piece.row = rules.origins[kind].row;
  piece.col = rules.origins[kind].col;
  if (!canMove(world, 0, 0) && !survivesTopOut(world)) return;

  piece.row += rowsToFloor(world, rules.entryRows);
  piece.lastMove = 'shift';
  piece.turnedAtMs = timeMs;
  piece.hasRested = false;
  piece.resetsLeft = rules.lockDelay?.resets ?? 0;
  piece.lowestRow = lowestFallingRow(world);
  piece.isFresh = tuning.initialActions;
  restartGravity(world);
  settle(world);
  for (const [index, { row, col }] of fallingShape(world).entries()) {
    const block = { row: piece.row + row, col: piece.col + col, kind, label, sinceMs: timeMs };
    if (index < blocks.falling.length) writeBlock(blocks, 'Falling', blocks.falling[index], block);
    else addBlock(blocks, 'Falling', block);
  }
  events.push({ type: 'spawned' });
}

function survivesTopOut(world: World): boolean {
  const { blocks, events, grid, mode } = world;
  if (!mode.endless) {
    endGame(world, 'over');
    return false;
  }
  removeBlocks(blocks, blocks.locked);
  grid.fill(0);
  events.push({ type: 'wiped' });
  return true;
}
