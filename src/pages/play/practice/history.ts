import { restoreCheckpoint, takeCheckpoint } from '../../../engine/checkpoint.ts';
import { advanceTo } from '../../../engine/clock.ts';
import { seek, type Timeline } from '../../../engine/replay/timeline.ts';
import type { Stats } from '../../../engine/stats/stats.ts';
import type { World } from '../../../engine/world.ts';
import type { GameToPlay } from '../played-game.ts';

/** A step holds a copy of the board, about 10 KB. */
const MAX_STEPS = 2000;

/** Makes a fresh game at a point that undo or redo can reach. */
export type Step = () => GameToPlay;

/** A line of steps, and the place on it. */
export interface History {
  canRedo(): boolean;
  /** Forgets what could have been redone. */
  add(step: Step): void;
  /** In place of the step that it stands on. */
  amend(step: Step): void;
  /** Goes a step back or forward, as far as there is one, and returns where it then stands. */
  move(direction: -1 | 1): Step;
}

export function stepOf(world: World, stats?: Stats): Step {
  const checkpoint = takeCheckpoint(world);
  const { log } = world;
  const before = stats && { ...stats };
  return () => {
    const restored = restoreCheckpoint(checkpoint, log);
    // It was taken between two passes. A replay would run the timers still due before any key.
    advanceTo(restored, restored.state.timeMs);
    return { world: restored, stats: before };
  };
}

/** One step for each piece of a game that was played before practice began. */
export function stepsOf(timeline: Timeline): Step[] {
  return timeline.pieces.slice(-MAX_STEPS).map(({ timeMs, entries }) => () => {
    const { branch, stats } = seek(timeline, timeMs, entries);
    return { world: branch(), stats };
  });
}

export function createHistory(steps: Step[]): History {
  let place = steps.length - 1;
  return {
    canRedo: () => place < steps.length - 1,
    add(step) {
      steps.splice(place + 1, Infinity, step);
      if (steps.length > MAX_STEPS) steps.shift();
      place = steps.length - 1;
    },
    amend(step) {
      steps.splice(place, Infinity, step);
    },
    move(direction) {
      if (steps[place + direction]) place += direction;
      return steps[place];
    },
  };
}
