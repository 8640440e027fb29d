import { type Signal, signal } from '@preact/signals';

/** A longer gap is a hidden tab, and not time that anyone watched. */
const MAX_STEP_MS = 1000;
const NOMINAL_HERTZ = 60;
export const MAX_SECONDS = 1_000_000;

/** The lab's own time, which can be paused and moved. */
export interface Timeline {
  readonly isRunning: Signal<boolean>;
  /** `iTime`. */
  seconds: number;
  /** `iFrame`. */
  frame: number;
  /** It stops with the timeline, but never goes back. Ages and effects run on it. */
  steadyMs: number;
  /** Goes up at each jump. */
  jumps: number;
  tick(nowMs: number): void;
  jumpTo(seconds: number): void;
}

export function createTimeline(isRunning: boolean): Timeline {
  let lastMs = Number.NaN;
  const timeline: Timeline = {
    isRunning: signal(isRunning),
    seconds: 0,
    frame: 0,
    steadyMs: 0,
    jumps: 0,
    tick(nowMs) {
      const elapsedMs = Math.min(Math.max(nowMs - lastMs, 0), MAX_STEP_MS) || 0;
      lastMs = nowMs;
      if (!timeline.isRunning.value || elapsedMs === 0) return;
      timeline.seconds += elapsedMs / 1000;
      timeline.steadyMs += elapsedMs;
      timeline.frame++;
    },
    jumpTo(seconds) {
      timeline.seconds = Math.min(Math.max(seconds, 0), MAX_SECONDS) || 0;
      timeline.frame = Math.round(timeline.seconds * NOMINAL_HERTZ);
      timeline.jumps++;
    },
  };
  return timeline;
}
