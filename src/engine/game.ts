import { ACTIONS, type Action } from './actions.ts';
import { advanceTo, applyEntry } from './clock.ts';
import type { GameOptions } from './options.ts';
import { runAtOnce } from './replay/job.ts';
import { createLogPacker, unpackLog } from './replay/log-codec.ts';
import { playLog } from './replay/playback.ts';
import { checkReplay, type Replay, replayOf, startReplay } from './replay/replay.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';
import { startWorld } from './start.ts';
import type { World } from './world.ts';

/** A Game packs its log in batches of this many entries, so that a long one stays small. */
const LOG_BATCH = 256;
/** Over three years. An endless game would play every piece of a longer step, such as a date given by mistake. */
const LONGEST_ENDLESS_STEP_MS = 1e11;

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

export function checkedAction(action: Action): Action {
  if (ACTIONS.includes(action)) return action;
  throw new Error(`Bad action "${String(action)}": expected one of ${ACTIONS.join(', ')}`);
}

export function checkedTime({ mode, state }: World, timeMs: number): number {
  if (!Number.isFinite(timeMs))
    throw new Error(`Bad time "${String(timeMs)}": expected a finite number of milliseconds`);
  if (mode.endless && state.tuning.gravity && Math.floor(timeMs) - state.timeMs > LONGEST_ENDLESS_STEP_MS)
    throw new Error(`Bad time "${timeMs}": over 10^11 ms ahead in a game with no end. Times count from its start`);
  return timeMs;
}

function gameOf(world: World): Game {
  const packer = createLogPacker();

  function packEntries(): void {
    packer.add(world.log);
    world.log.length = 0;
  }

  function applyEdge(type: 'press' | 'release', action: Action, timeMs: number): void {
    applyEntry(world, { type, time: checkedTime(world, timeMs), action: checkedAction(action) });
    if (world.log.length >= LOG_BATCH) packEntries();
  }

  return {
    press: (action, timeMs = 0) => applyEdge('press', action, timeMs),
    release: (action, timeMs = 0) => applyEdge('release', action, timeMs),
    advanceTo: (timeMs) => advanceTo(world, checkedTime(world, timeMs)),
    snapshot: () => snapshotOf(world),
    replay() {
      packEntries();
      return replayOf(world, packer.text());
    },
  };
}

/** A game at time 0, with its first piece in play. A bad option throws an Error that names it. */
export function createGame(options?: GameOptions): Game {
  return gameOf(startWorld(options));
}

/** The game at a replay's end. A value that is no readable replay throws an Error that says why. */
export function playReplay(replay: unknown): Game {
  const checked = checkReplay(replay);
  const world = startReplay(checked);
  runAtOnce(playLog(world, unpackLog(checked.log), checked.result.time));
  return gameOf(world);
}
