import type { Action } from '../engine/actions.ts';
import { advanceTo, press, release, releaseAll } from '../engine/clock.ts';
import { canMove } from '../engine/falling.ts';
import { stackTopRow } from '../engine/grid.ts';
import { gravityDueAtMs } from '../engine/systems/gravity.ts';
import { nextDueAtMs } from '../engine/systems/order.ts';
import type { World } from '../engine/world.ts';
import { pieceOf, tallyOf, timersOf } from '../engine/world.ts';
import { colOf, FRAME_ROWS, findRoute, placeOf, rowOf, type Step, turnOf } from './search.ts';

/** About two pieces a second. */
const DEFAULT_KEY_MS = 100;
/** Down is tapped this many times as fast as the other keys, so that it looks held. */
const DOWN_SPEED_UP = 10;

export interface Bot {
  /** Taps keys at their own game times, and advances the world to `timeMs`. */
  playTo(timeMs: number): void;
}

/**
 * A player that only presses and releases keys, `keyMs` apart, or faster when gravity would spoil its route.
 * It looks at the game at its own keys and at the engine's timers, never at a frame, so frames cannot change its play.
 */
export function createBot(world: World, { keyMs = DEFAULT_KEY_MS }: { keyMs?: number } = {}): Bot {
  const { rules, state } = world;
  const [piece, tally, timers] = [pieceOf(world), tallyOf(world), timersOf(world)];
  const tapMs = Math.max(1, Math.round(keyMs));
  const downMs = Math.ceil(tapMs / DOWN_SPEED_UP);
  let route: Step[] = [];
  let routedPiece = -1;
  let expected = 0;
  /** Down to this row, the piece's frame is clear of the stack, and a fall changes nothing. */
  let clearRow = 0;
  let tappedAtMs = 0;
  /** When the last tap would have come without any hurry. The drop waits for it, which keeps the pace even. */
  let pacedAtMs = 0;
  let wakeAtMs = 0;

  function isOnRoute(): boolean {
    if (piece.turn !== turnOf(expected) || piece.col !== colOf(expected)) return false;
    return (
      piece.row === rowOf(expected) || piece.row <= clearRow || (route.at(-1)?.action ?? 'softDrop') === 'softDrop'
    );
  }

  function review(): void {
    const isNewPiece = routedPiece !== tally.pieces;
    if (isNewPiece) {
      routedPiece = tally.pieces;
      tappedAtMs = pacedAtMs = state.timeMs;
      clearRow = stackTopRow(world.grid) - FRAME_ROWS;
    }
    if (isNewPiece || !isOnRoute()) {
      route = findRoute(world);
      expected = placeOf(piece.turn, piece.row, piece.col);
    }
    if (route.at(-1)?.action === 'softDrop' && !canMove(world, piece, 1, 0)) expected = (route.pop() as Step).to;
  }

  function nextAction(): Action {
    const action = route.at(-1)?.action ?? 'softDrop';
    if (action !== 'softDrop' || route.length > 1 || !rules.actions.includes('hardDrop')) return action;
    const isGuarded = state.timeMs < timers.selfLockedAtMs + state.tuning.handling.dropGuard;
    return isGuarded ? action : 'hardDrop';
  }

  /** Shares the time until the piece would lock, or fall among the stack, between the taps that are left. */
  function hurriedAtMs(): number {
    if (!state.tuning.gravity) return Infinity;
    const clearMs = (Math.max(0, clearRow - piece.row) * rules.gravityUs(tally.level)) / 1000;
    const spoiltAtMs = Math.min(timers.lockAtMs, gravityDueAtMs(world, world.players[0]) + clearMs);
    return tappedAtMs + Math.floor((spoiltAtMs - 1 - tappedAtMs) / route.length);
  }

  /** Taps a key if one is due, and returns when to look again. */
  function act(): number {
    review();
    const action = nextAction();
    const steers = action !== 'softDrop' && action !== 'hardDrop';
    const pacedMs = pacedAtMs + (action === 'softDrop' ? downMs : tapMs);
    const dueAtMs = steers ? Math.min(pacedMs, hurriedAtMs()) : pacedMs;
    if (dueAtMs > state.timeMs) return Math.min(dueAtMs, nextDueAtMs(world));

    press(world, action);
    release(world, action);
    if (steers) expected = (route.pop() as Step).to;
    tappedAtMs = state.timeMs;
    pacedAtMs = Math.max(pacedMs, state.timeMs);
    return state.timeMs;
  }

  return {
    playTo(timeMs) {
      if (routedPiece < 0) releaseAll(world);
      while (wakeAtMs <= timeMs && state.phase === 'playing') {
        advanceTo(world, wakeAtMs);
        if (state.phase === 'playing') wakeAtMs = act();
      }
      advanceTo(world, timeMs);
    },
  };
}
