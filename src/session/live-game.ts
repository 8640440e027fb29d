import type { Action } from '../engine/actions.ts';
import { advanceTo, applyEntry, releaseAll } from '../engine/clock.ts';
import type { World } from '../engine/world.ts';
import { createGameClock, type GameClock, gameTimeAt, tick } from './game-clock.ts';

/** A game on the wall clock, played by a person. It starts stopped. */
export interface LiveGame {
  readonly world: World;
  readonly clock: Readonly<GameClock>;
  /** `held` keys are already down: a direction among them starts charged. */
  run(wallMs: number, held: readonly Action[]): void;
  /** Plays up to `wallMs`, then releases every key. */
  stop(wallMs: number): void;
  /** Applies at once, at the key's own time, so the very next frame shows it. */
  key(action: Action, isDown: boolean, wallMs: number): void;
  frame(wallMs: number): void;
}

export function createLiveGame(world: World): LiveGame {
  const clock = createGameClock(world.state.timeMs, 0);
  let isRunning = false;

  function frame(wallMs: number): void {
    if (isRunning && world.state.phase === 'playing') advanceTo(world, tick(clock, wallMs));
  }

  return {
    world,
    clock,
    frame,
    run(wallMs, held) {
      isRunning = true;
      clock.wallMs = wallMs;
      clock.timeMs = Math.max(clock.timeMs, world.state.timeMs);
      // A game that comes from a replay or a checkpoint may have keys down that nobody is holding.
      releaseAll(world);
      for (const action of held) applyEntry(world, { type: 'carry', time: world.state.timeMs, action });
    },
    stop(wallMs) {
      frame(wallMs);
      isRunning = false;
      releaseAll(world);
    },
    key(action, isDown, wallMs) {
      if (isRunning) applyEntry(world, { type: isDown ? 'press' : 'release', time: gameTimeAt(clock, wallMs), action });
    },
  };
}
