import { type Signal, signal } from '@preact/signals';

/** A longer gap between frames means that the tab was hidden. */
const MAX_STEP_MS = 1000;
const NOMINAL_HERTZ = 60;
export const MAX_SECONDS = 1_000_000;

/** The lab's own time, which can be paused and moved. */
export interface LabClock {
  readonly isRunning: Signal<boolean>;
  /** `iTime`. */
  seconds: number;
  /** `iFrame`. */
  frame: number;
  /** It pauses with the clock, but never jumps. Ages and effects run on it. */
  steadyMs: number;
  /** Goes up at each jump. */
  jumps: number;
  tick(nowMs: number): void;
  jumpTo(seconds: number): void;
  /** Pauses, one frame later. */
  step(): void;
}

export function createLabClock(isRunning: boolean): LabClock {
  let lastMs = Number.NaN;

  function advance(elapsedMs: number): void {
    clock.seconds += elapsedMs / 1000;
    clock.steadyMs += elapsedMs;
    clock.frame++;
  }

  const clock: LabClock = {
    isRunning: signal(isRunning),
    seconds: 0,
    frame: 0,
    steadyMs: 0,
    jumps: 0,
    tick(nowMs) {
      const elapsedMs = Math.min(Math.max(nowMs - lastMs, 0), MAX_STEP_MS) || 0;
      lastMs = nowMs;
      if (clock.isRunning.value && elapsedMs > 0) advance(elapsedMs);
    },
    step() {
      clock.isRunning.value = false;
      advance(1000 / NOMINAL_HERTZ);
    },
    jumpTo(seconds) {
      clock.seconds = Math.min(Math.max(seconds, 0), MAX_SECONDS) || 0;
      clock.frame = Math.round(clock.seconds * NOMINAL_HERTZ);
      clock.jumps++;
    },
  };
  return clock;
}
