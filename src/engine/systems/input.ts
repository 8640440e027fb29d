import type { Action } from '../actions.ts';
import { canMove } from '../falling.ts';
import { COLS } from '../pieces.ts';
import { NEVER } from '../state.ts';
import { intend, type World } from '../world.ts';

const QUARTER_TURNS = { rotateCw: 1, rotate180: 2, rotateCcw: 3 } as const;
const ROTATIONS = ['rotateCw', 'rotateCcw', 'rotate180'] as const;

/** Turns a key edge, or else a held key that is due to repeat, into an intent. */
export function inputSystem(world: World): void {
  const { entry } = world.pass;
  if (!entry) actOnHeldKeys(world);
  else if (entry.type === 'press') press(world, entry.action);
  else if (entry.type === 'release') release(world, entry.action);
  else if (entry.type === 'carry') carry(world, entry.action);
}

export function inputDueAtMs(world: World): number {
  return world.state.piece.isFresh ? 0 : Math.min(repeatDueAtMs(world), softDropDueAtMs(world));
}

/** A blocked repeat is not lost: it is overdue in the millisecond that frees it. */
function repeatDueAtMs(world: World): number {
  const { keys, piece, tuning } = world.state;
  if (keys.direction === 0 || !canMove(world, 0, keys.direction)) return NEVER;
  return Math.max(keys.repeatAtMs, piece.turnedAtMs + tuning.handling.dasCut);
}

function softDropDueAtMs(world: World): number {
  const { keys, tally, tuning } = world.state;
  if (!keys.down.softDrop) return NEVER;
  if (!world.rules.lockDelay) return keys.softDropPiece === tally.pieces ? keys.softDropAtMs : NEVER;
  return tuning.handling.softDrop > 0 || canMove(world, 1, 0) ? keys.softDropAtMs : NEVER;
}

/** A soft drop held on a resting piece only keeps its beat, so it goes straight to its last beat by `timeMs`. */
export function skipIdleSoftDrops(world: World, timeMs: number): void {
  const { keys, piece, tuning } = world.state;
  const { softDrop } = tuning.handling;
  if (!world.rules.lockDelay || softDrop === 0 || piece.isFresh || canMove(world, 1, 0)) return;
  if (keys.softDropAtMs < world.state.timeMs) return;
  const idleMs = Math.min(timeMs, repeatDueAtMs(world)) - keys.softDropAtMs;
  if (idleMs > 0) keys.softDropAtMs += idleMs - (idleMs % softDrop);
}

function actOnHeldKeys(world: World): void {
  const { pass, rules, state } = world;
  const { keys, timeMs, tuning } = state;
  const { arr, softDrop } = tuning.handling;

  if (state.piece.isFresh) {
    actOnFreshPiece(world);
  } else if (repeatDueAtMs(world) <= timeMs) {
    keys.repeatAtMs = timeMs + arr;
    intend(pass, 'shift', keys.direction * (arr === 0 ? COLS : 1));
  } else if (softDropDueAtMs(world) <= timeMs) {
    keys.softDropAtMs = timeMs + softDrop;
    if (!rules.lockDelay) intend(pass, 'softDrop', 1);
    else if (softDrop === 0) intend(pass, 'softDrop', Infinity);
    else if (!tuning.gravity || softDrop * 1000 <= rules.gravityUs(state.tally.level)) intend(pass, 'softDrop', 1);
  }
}

/** Hold goes first; the piece that it brings out is fresh again, and takes the rotation. */
function actOnFreshPiece({ pass, state: { keys, piece } }: World): void {
  piece.isFresh = false;
  const rotation = ROTATIONS.find((action) => keys.down[action]);
  if (keys.down.hold && piece.canHold) intend(pass, 'hold');
  else if (rotation) intend(pass, 'turn', QUARTER_TURNS[rotation]);
}

function press(world: World, action: Action): void {
  const { pass, state, events } = world;
  const { keys, timeMs } = state;
  const { das, dropGuard } = state.tuning.handling;
  keys.down[action] = true;
  events.push({ type: 'pressed', action });

  switch (action) {
    case 'left':
    case 'right':
      steer(world, action, das);
      intend(pass, 'shift', keys.direction);
      break;
    case 'softDrop':
      startSoftDrop(world);
      break;
    case 'hardDrop':
      if (timeMs >= state.selfLockedAtMs + dropGuard) intend(pass, 'hardDrop');
      break;
    default:
      holdOrTurn(world, action);
  }
}

function holdOrTurn({ pass, state }: World, action: 'hold' | keyof typeof QUARTER_TURNS): void {
  if (action !== 'hold') intend(pass, 'turn', QUARTER_TURNS[action]);
  else if (state.piece.canHold) intend(pass, 'hold');
}

function release(world: World, action: Action): void {
  const { keys, tuning } = world.state;
  keys.down[action] = false;
  if (action !== (keys.direction < 0 ? 'left' : 'right')) return;
  const other = action === 'left' ? 'right' : 'left';
  if (keys.down[other]) steer(world, other, tuning.handling.das);
  else keys.direction = 0;
}

function carry(world: World, action: Action): void {
  const { Falling, falling } = world.blocks;
  const { keys, timeMs, tuning } = world.state;
  const hasJustAppeared = Falling.sinceMs[falling[0]] === timeMs;
  keys.down[action] = true;
  if (action === 'left' || action === 'right') steer(world, action, 0);
  else if (action === 'softDrop') startSoftDrop(world);
  else if (action !== 'hardDrop' && tuning.initialActions && hasJustAppeared) holdOrTurn(world, action);
}

function steer({ state: { keys, timeMs } }: World, side: 'left' | 'right', delayMs: number): void {
  keys.direction = side === 'left' ? -1 : 1;
  keys.repeatAtMs = timeMs + delayMs;
}

function startSoftDrop({ pass, rules, state: { keys, tally, timeMs, tuning } }: World): void {
  keys.softDropAtMs = timeMs + (rules.lockDelay ? tuning.handling.softDrop : tuning.handling.das);
  keys.softDropPiece = tally.pieces;
  intend(pass, 'softDrop', 1);
}
