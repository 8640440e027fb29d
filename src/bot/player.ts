import type { Action } from '../engine/actions.ts';
import { advanceTo, applyEntry, press, release, releaseAll } from '../engine/clock.ts';
import { rowsToFloor } from '../engine/falling.ts';
import { DEFAULT_HANDLING, HANDLING_NAMES, type Handling } from '../engine/options.ts';
import { linesOf } from '../engine/systems/cancel.ts';
import { lockDueAtMs } from '../engine/systems/collision.ts';
import { gravityDueAtMs } from '../engine/systems/gravity.ts';
import { nextDueAtMs } from '../engine/systems/order.ts';
import { garbageOf, pieceOf, tallyOf, type World } from '../engine/world.ts';
import type { Bot } from './bot.ts';
import { placeOf } from './lookahead/geometry.ts';
import { rowUsOf } from './lookahead/position.ts';
import type { Choice } from './lookahead/search.ts';
import { routeTo } from './route.ts';

/** It only taps, so all that matters is that a tap does not repeat, and that Down reaches the stack at once. */
export const BOT_HANDLING: Handling = { ...DEFAULT_HANDLING, das: 100, arr: 0, softDrop: 0, dasCut: 0, dropGuard: 0 };

export type Target = Pick<Choice, 'kind' | 'move'>;

export interface PlayerOptions {
  piecesPerSecond: number;
  handling?: Handling;
  /** Chooses for the world as it now is, and answers at once or later. Null drops the piece where it is. */
  think(answer: (target: Target | null) => void): void;
}

/**
 * Takes each piece to where `think` wants it, only by tapping keys. The taps are spread over the piece's share of
 * time, unless gravity would spoil the route. Garbage enters between pieces, so each is planned with it in place.
 */
export function createPlayer(world: World, { piecesPerSecond, handling = BOT_HANDLING, think }: PlayerOptions): Bot {
  const { rules, state } = world;
  const [piece, tally, garbage, eid] = [pieceOf(world), tallyOf(world), garbageOf(world), world.players[0]];
  const pieceMs = 1000 / piecesPerSecond;
  const dropKey = rules.actions.includes('hardDrop') ? 'hardDrop' : 'softDrop';
  let plannedPiece = -1;
  let plannedIncoming = 0;
  let askedAtMs = -1;
  let questions = 0;
  /** Undefined while it thinks. */
  let target: Target | null | undefined;
  let keys: Action[] = [];
  /** The place from which `keys` lead to the target. */
  let keysFrom = -1;
  let tappedAtMs = 0;
  let dropAtMs = 0;
  let wakeAtMs = 0;

  const placeNow = (): number => placeOf(piece.turn, piece.row, piece.col);

  function takeKeys(): void {
    releaseAll(world);
    if (HANDLING_NAMES.every((name) => state.tuning.handling[name] === handling[name])) return;
    applyEntry(world, { type: 'tune', time: state.timeMs, tuning: { ...state.tuning, handling } });
  }

  function ask(): void {
    const question = ++questions;
    target = undefined;
    askedAtMs = state.timeMs;
    think((answer) => {
      if (question !== questions) return;
      target = answer;
      plannedIncoming = linesOf(garbage.waiting);
      keysFrom = -1;
      wakeAtMs = tappedAtMs = state.timeMs;
    });
  }

  function tap(action: Action): number {
    press(world, action);
    release(world, action);
    tappedAtMs = state.timeMs;
    return state.timeMs;
  }

  /** When to tap, if not at `pacedAtMs`: before the piece locks, or falls to where its route is longer or gone. */
  function safeUntilMs(move: number, pacedAtMs: number): number {
    const untilMs = Math.min(
      pacedAtMs,
      lockDueAtMs(world, eid) - 1,
      state.timeMs + (rules.lockDelay?.ms ?? Infinity) - 1,
    );
    const fallAtMs = gravityDueAtMs(world, eid);
    if (fallAtMs > untilMs) return untilMs;
    const rows = 1 + Math.floor(((untilMs - fallAtMs + 1) * 1000) / rowUsOf(world));
    const fallen = rowsToFloor(world, piece, rows);
    const later = fallen < rows && !rules.lockDelay ? null : routeTo(world, move, fallen);
    return later && later.length <= keys.length ? untilMs : fallAtMs - 1;
  }

  /** Taps a key if one is due, and returns when to look again. */
  function act(): number {
    const nowMs = state.timeMs;
    if (plannedPiece !== tally.pieces) {
      plannedPiece = tally.pieces;
      // The fraction of a millisecond carries over, which keeps the pace exact.
      dropAtMs = (Math.floor(dropAtMs) === nowMs ? dropAtMs : nowMs) + pieceMs;
      ask();
    } else if (target && linesOf(garbage.waiting) > plannedIncoming && dropAtMs - nowMs > pieceMs / 2) ask();
    if (target === undefined) return nextDueAtMs(world);
    if (target === null) return tap(dropKey);
    if (target.kind !== piece.kind && piece.canHold) return tap('hold');

    if (keysFrom !== placeNow()) {
      const route = target.kind === piece.kind ? routeTo(world, target.move) : null;
      if (!route) {
        if (askedAtMs === nowMs) target = null;
        else ask();
        return nowMs;
      }
      keys = route;
      keysFrom = placeNow();
    }
    const pacedAtMs = Math.floor(tappedAtMs + (dropAtMs - tappedAtMs) / (keys.length + 1));
    if (keys.length === 0) return pacedAtMs > nowMs ? Math.min(pacedAtMs, nextDueAtMs(world)) : tap(dropKey);
    const dueAtMs = pacedAtMs > nowMs ? safeUntilMs(target.move, pacedAtMs) : nowMs;
    if (dueAtMs > nowMs) return dueAtMs;
    tap(keys.shift() as Action);
    keysFrom = placeNow();
    return nowMs;
  }

  return {
    playTo(timeMs) {
      if (plannedPiece < 0) takeKeys();
      while (wakeAtMs <= timeMs && state.phase === 'playing') {
        advanceTo(world, wakeAtMs);
        if (state.phase === 'playing') wakeAtMs = act();
      }
      advanceTo(world, timeMs);
    },
  };
}
