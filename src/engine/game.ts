import { ACTIONS, type Action } from './actions.ts';
import { advanceTo, press, release } from './clock.ts';
import type { GameOptions } from './options.ts';
import { playRecording, type Replay, readReplay, replayOf } from './replay/replay.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';
import { startWorld } from './start.ts';
import type { World } from './world.ts';

/** Times are milliseconds from the game's start. Fractions are floored, and a past time means now. */
export interface Game {
  /** Advances to `timeMs` (by default, now), then presses the key. */
  press(action: Action, timeMs?: number): void;
  /** Advances to `timeMs` (by default, now), then releases the key. */
  release(action: Action, timeMs?: number): void;
  advanceTo(timeMs: number): void;
  snapshot(): Snapshot;
  /** The game so far, as the JSON value of a replay file. */
  replay(): Replay;
}

function checkedAction(action: Action): Action {
  if (ACTIONS.includes(action)) return action;
  throw new Error(`Bad action "${String(action)}": expected one of ${ACTIONS.join(', ')}`);
}

function checkedTime(timeMs: number): number {
  if (Number.isFinite(timeMs)) return timeMs;
  throw new Error(`Bad time "${String(timeMs)}": expected a finite number of milliseconds`);
}

function gameOf(world: World): Game {
  return {
    press: (action, timeMs = 0) => press(world, checkedAction(action), checkedTime(timeMs)),
    release: (action, timeMs = 0) => release(world, checkedAction(action), checkedTime(timeMs)),
    advanceTo: (timeMs) => advanceTo(world, checkedTime(timeMs)),
    snapshot: () => snapshotOf(world),
    replay: () => replayOf(world),
  };
}

/** A game at time 0, with its first piece in play. A bad option throws an Error that names it. */
export function createGame(options?: GameOptions): Game {
  return gameOf(startWorld(options));
}

/** The game at a replay's end. A value that is no readable replay throws an Error that says why. */
export function playReplay(replay: unknown): Game {
  return gameOf(playRecording(readReplay(replay)));
}
