import { restoreCheckpoint, takeCheckpoint } from '../../../engine/checkpoint.ts';
import { advanceTo } from '../../../engine/clock.ts';
import { type Moment, seek, type Timeline } from '../../../engine/replay/timeline.ts';
import { tallyOf } from '../../../engine/world.ts';
import type { Branch } from '../../../storage/replays/game.ts';
import { branchAt, type GameToPlay } from '../played-game.ts';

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

/** With no `branch`, the game is a set-up that has yet to be played. */
export function stepOf({ world, stats, branch = branchAt(world) }: GameToPlay): Step {
  const checkpoint = takeCheckpoint(world);
  const { log } = world;
  const before = stats && { ...stats };
  return () => {
    const restored = restoreCheckpoint(checkpoint, log);
    // It was taken between two passes. A replay would run the timers still due before any key.
    advanceTo(restored, restored.state.timeMs);
    return { world: restored, stats: before, branch };
  };
}

/** A moment of the game that was played before practice opened. Only what followed `branch` was practice. */
export function stepAt(timeline: Timeline, { timeMs, entries }: Moment, branch: Branch): Step {
  return () => {
    const cursor = seek(timeline, timeMs, entries);
    const world = cursor.branch();
    return { world, stats: cursor.stats, branch: tallyOf(world).pieces > branch.pieces ? branch : branchAt(world) };
  };
}

/** One step for each piece of that game. */
export function stepsOf(timeline: Timeline, branch: Branch): Step[] {
  return timeline.pieces.slice(-MAX_STEPS).map((moment) => stepAt(timeline, moment, branch));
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
