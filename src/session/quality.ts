import type { EffectLevel } from '../render/event-effects.ts';
import type { Scenery } from '../render/stage.ts';
import { type FrameMeter, measureFrame } from './frame-meter.ts';

export interface Quality {
  scenery: Scenery;
  effects: EffectLevel;
  /** A share of the screen's own resolution. */
  resolution: number;
}

/** From best to cheapest. Sharpness goes last. */
export const QUALITY_STEPS: readonly Quality[] = [
  { scenery: 'live', effects: 'full', resolution: 1 },
  { scenery: 'cached', effects: 'light', resolution: 1 },
  { scenery: 'cached', effects: 'light', resolution: 0.75 },
  { scenery: 'cached', effects: 'off', resolution: 0.5 },
];
export const FIXED_STEPS = { high: 0, medium: 1, low: 3 } as const;

const WINDOW_MS = 1000;
/** A window is bad when more than this share of its refreshes got no frame, and good under the second. */
const BAD_SHARE = 0.12;
const GOOD_SHARE = 0.02;
/** Leaving the best step is hardly seen, so one bad window does it. Losing sharpness takes more. */
const BAD_WINDOWS = [1, 4, 4, 4];
const FIRST_GOOD_WINDOWS = 5;
const MOST_GOOD_WINDOWS = 160;
/** If the cheapest step is not this much faster than the best, the frame rate is the display's own. */
const WORTHWHILE_GAIN = 0.9;

export interface Governor {
  /** An index into QUALITY_STEPS. */
  readonly step: number;
  frame(nowMs: number): void;
}

/** Steps down while frames are missed, and tries the step above again, ever less often if that fails. */
export function createGovernor(meter: FrameMeter): Governor {
  const window = { ms: 0, frames: 0, missedBefore: 0 };
  let step = 0;
  let badWindows = 0;
  let goodWindows = 0;
  let goodWindowsNeeded = FIRST_GOOD_WINDOWS;
  let isRetrying = false;
  let bestStepFrameMs = 0;

  function stepDown(frameMs: number): void {
    if (isRetrying) goodWindowsNeeded = Math.min(goodWindowsNeeded * 2, MOST_GOOD_WINDOWS);
    if (step === 0) bestStepFrameMs = frameMs;
    if (step < QUALITY_STEPS.length - 1) {
      step++;
    } else if (Math.abs(frameMs / bestStepFrameMs - 1) < 1 - WORTHWHILE_GAIN) {
      meter.periodMs = frameMs;
      step = 0;
    }
    isRetrying = false;
    badWindows = 0;
  }

  function endWindow(missedShare: number, frameMs: number): void {
    badWindows = missedShare > BAD_SHARE ? badWindows + 1 : 0;
    goodWindows = missedShare < GOOD_SHARE ? goodWindows + 1 : 0;
    if (badWindows >= (isRetrying ? 1 : BAD_WINDOWS[step])) stepDown(frameMs);
    if (goodWindows >= FIRST_GOOD_WINDOWS) isRetrying = false;
    if (goodWindows < goodWindowsNeeded || step === 0) return;
    step--;
    goodWindows = 0;
    isRetrying = true;
  }

  return {
    get step() {
      return step;
    },
    frame(nowMs) {
      const intervalMs = measureFrame(meter, nowMs);
      if (intervalMs === 0) return;
      window.ms += intervalMs;
      window.frames++;
      if (window.ms < WINDOW_MS) return;
      const missed = meter.missed - window.missedBefore;
      endWindow(missed / (missed + window.frames), window.ms / window.frames);
      window.ms = window.frames = 0;
      window.missedBefore = meter.missed;
    },
  };
}
