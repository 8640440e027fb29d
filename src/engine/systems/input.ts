import type { Action } from '../actions.ts';
import { intend, NEVER } from '../components/player.ts';
import { canMove } from '../falling.ts';
import type { KeyEntry } from '../log.ts';
import { COLS } from '../pieces.ts';
import type { World } from '../world.ts';
import { chargedAtMs, preferredFall } from './prefer.ts';

const QUARTER_TURNS = { rotateCw: 1, rotate180: 2, rotateCcw: 3 } as const;
const ROTATIONS = ['rotateCw', 'rotateCcw', 'rotate180'] as const;

/** Writes a key edge to `Keys`, and turns it, or else a held key that is due to repeat, into an `Intent`. */
export function inputSystem(world: World, edge: KeyEntry | null): void {
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    if (!edge) actOnHeldKeys(world, eid);
    else if (edge.type === 'press') press(world, eid, edge.action);
    else if (edge.type === 'release') release(world, eid, edge.action);
    else carry(world, eid, edge.action);
  }
}

export function inputDueAtMs(world: World, eid: number): number {
  return world.Piece[eid].isFresh ? 0 : Math.min(repeatDueAtMs(world, eid), softDropDueAtMs(world, eid));
}

/** A blocked repeat is not lost: it is overdue in the millisecond that frees it. */
function repeatDueAtMs(world: World, eid: number): number {
  const { direction } = world.Keys[eid];
  if (direction === 0 || !canMove(world, world.Piece[eid], 0, direction)) return NEVER;
  return chargedAtMs(world, eid);
}

function softDropDueAtMs(world: World, eid: number): number {
  const keys = world.Keys[eid];
  if (!keys.down.softDrop) return NEVER;
  if (!world.rules.lockDelay) return keys.softDropPiece === world.Tally[eid].pieces ? keys.softDropAtMs : NEVER;
  // Past the safe integers, adding a delay may leave a time as it was, and an idle repeat would be due for ever.
  const repeatsAtRest = world.state.tuning.handling.softDrop > 0 && keys.softDropAtMs <= Number.MAX_SAFE_INTEGER;
  return repeatsAtRest || canMove(world, world.Piece[eid], 1, 0) ? keys.softDropAtMs : NEVER;
}

/** A soft drop held on a resting piece moves nothing, so its timer goes straight to its last repeat by `timeMs`. */
export function skipIdleSoftDrops(world: World, eid: number, timeMs: number): void {
  const keys = world.Keys[eid];
  const piece = world.Piece[eid];
  const { softDrop } = world.state.tuning.handling;
  if (!world.rules.lockDelay || softDrop === 0 || piece.isFresh || canMove(world, piece, 1, 0)) return;
  if (keys.softDropAtMs < world.state.timeMs) return;
  const idleMs = Math.min(timeMs, repeatDueAtMs(world, eid)) - keys.softDropAtMs;
  if (idleMs > 0) keys.softDropAtMs += idleMs - (idleMs % softDrop);
}

function actOnHeldKeys(world: World, eid: number): void {
  const { rules } = world;
  const { timeMs, tuning } = world.state;
  const { arr, softDrop } = tuning.handling;
  const keys = world.Keys[eid];
  const intent = world.Intent[eid];

  if (world.Piece[eid].isFresh) {
    actOnFreshPiece(world, eid);
  } else if (preferredFall(world, eid) === 'softDrop' && canMove(world, world.Piece[eid], 1, 0)) {
    intend(intent, 'softDrop', Infinity);
  } else if (repeatDueAtMs(world, eid) <= timeMs) {
    keys.repeatAtMs = timeMs + arr;
    intend(intent, 'shift', keys.direction * (arr === 0 ? COLS : 1));
  } else if (softDropDueAtMs(world, eid) <= timeMs) {
    keys.softDropAtMs = timeMs + softDrop;
    const outrunsGravity = !tuning.gravity || softDrop * 1000 <= rules.gravityUs(world.Tally[eid].level);
    if (rules.lockDelay && softDrop === 0) intend(intent, 'softDrop', Infinity);
    else if (!rules.lockDelay || outrunsGravity) intend(intent, 'softDrop', 1);
  }
}

/** Hold goes first; the piece that it brings out is fresh again, and takes the rotation. */
function actOnFreshPiece(world: World, eid: number): void {
  const { down } = world.Keys[eid];
  const action = down.hold && world.Piece[eid].canHold ? 'hold' : ROTATIONS.find((rotation) => down[rotation]);
  world.Piece[eid].isFresh = false;
  if (action) holdOrTurn(world, eid, action);
}

function press(world: World, eid: number, action: Action): void {
  const { timeMs, tuning } = world.state;
  world.Keys[eid].down[action] = true;
  world.events.push({ type: 'pressed', action });

  switch (action) {
    case 'left':
    case 'right':
      steer(world, eid, action, tuning.handling.das);
      intend(world.Intent[eid], 'shift', world.Keys[eid].direction);
      break;
    case 'softDrop':
      startSoftDrop(world, eid);
      break;
    case 'hardDrop':
      if (timeMs >= world.Timers[eid].selfLockedAtMs + tuning.handling.dropGuard) intend(world.Intent[eid], 'hardDrop');
      break;
    default:
      holdOrTurn(world, eid, action);
  }
}

function holdOrTurn({ Intent, Piece }: World, eid: number, action: 'hold' | keyof typeof QUARTER_TURNS): void {
  if (action !== 'hold') intend(Intent[eid], 'turn', QUARTER_TURNS[action]);
  else if (Piece[eid].canHold) intend(Intent[eid], 'hold');
}

function release(world: World, eid: number, action: Action): void {
  const keys = world.Keys[eid];
  keys.down[action] = false;
  world.events.push({ type: 'released', action });
  if (action !== (keys.direction < 0 ? 'left' : 'right')) return;
  const other = action === 'left' ? 'right' : 'left';
  const { timeMs, tuning } = world.state;
  const { das, keepDas } = tuning.handling;
  if (keys.down[other]) steer(world, eid, other, keepDas ? keys.keptRepeatAtMs - timeMs : das);
  else keys.direction = 0;
}

function carry(world: World, eid: number, action: Action): void {
  const { timeMs, tuning } = world.state;
  const isInitial = tuning.initialActions || tuning.handling.countdownTaps;
  const hasJustAppeared = world.Timers[eid].appearedAtMs === timeMs;
  world.Keys[eid].down[action] = true;
  if (action === 'left' || action === 'right') steer(world, eid, action, 0);
  else if (action === 'softDrop') startSoftDrop(world, eid);
  else if (action !== 'hardDrop' && isInitial && hasJustAppeared) holdOrTurn(world, eid, action);
}

function steer({ state, Keys }: World, eid: number, side: 'left' | 'right', delayMs: number): void {
  Keys[eid].direction = side === 'left' ? -1 : 1;
  Keys[eid].keptRepeatAtMs = Keys[eid].repeatAtMs;
  Keys[eid].repeatAtMs = state.timeMs + delayMs;
}

function startSoftDrop({ rules, state: { timeMs, tuning }, Intent, Keys, Tally }: World, eid: number): void {
  Keys[eid].softDropAtMs = timeMs + (rules.lockDelay ? tuning.handling.softDrop : tuning.handling.das);
  Keys[eid].softDropPiece = Tally[eid].pieces;
  intend(Intent[eid], 'softDrop', 1);
}
