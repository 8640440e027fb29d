import type { EffectLevel } from '../render/event-effects.ts';
import type { BackdropRate } from '../render/passes/backdrop.ts';
import { type FrameMeter, isSteady, measureFrame } from './frame-meter.ts';

export interface Quality {
  backdrop: BackdropRate;
  effects: EffectLevel;
  /** A share of the screen's own resolution. */
  resolution: number;
}

const FROZEN: BackdropRate = { hertz: 0, megapixels: 2.1 };

/** From best to cheapest. The backdrop slows and softens before it stops, and the blocks' sharpness goes last. */
export const QUALITY_STEPS: readonly Quality[] = [
  { backdrop: { hertz: 60, megapixels: 2.1 }, effects: 'full', resolution: 1 },
  { backdrop: { hertz: 30, megapixels: 0.53 }, effects: 'full', resolution: 1 },
  { backdrop: { hertz: 8, megapixels: 0.24 }, effects: 'light', resolution: 1 },
  { backdrop: FROZEN, effects: 'light', resolution: 1 },
  { backdrop: FROZEN, effects: 'light', resolution: 0.75 },
  { backdrop: FROZEN, effects: 'off', resolution: 0.5 },
];
export const FIXED_STEPS = { high: 0, medium: 3, low: 5 } as const;

const WINDOW_MS = 1000;
/** A window is bad when more than this share of its refreshes got no frame, and good under the second. */
const BAD_SHARE = 0.12;
const GOOD_SHARE = 0.02;
/** A slower backdrop is hardly noticed, so one bad window does it. Stopping it, or losing sharpness, takes more. */
const BAD_WINDOWS = { alive: 1, other: 4 };
const FIRST_GOOD_WINDOWS = 5;
const MOST_GOOD_WINDOWS = 160;
/** A step that is tried again fails if its frames take this much longer than those of the step below. */
const MOST_SLOWDOWN = 1.15;

export interface Governor {
  /** An index into QUALITY_STEPS. */
  readonly step: number;
  frame(nowMs: number): void;
}

/**
 * Steps down while frames are missed, and tries the step above again, ever less often if that fails.
 * A rate that the cheapest step holds steadily is taken for the display's own, which may have fallen:
 * from there it climbs a step a window, for as long as that costs no frames.
 */
export function createGovernor(meter: FrameMeter): Governor {
  const window = { ms: 0, frames: 0, missedBefore: 0 };
  let step = 0;
  let badWindows = 0;
  let goodWindows = 0;
  let goodWindowsNeeded = FIRST_GOOD_WINDOWS;
  let isRetrying = false;
  let isClimbing = false;
  let stepBelowFrameMs = 0;

  function stepDown(frameMs: number): void {
    if (isRetrying) goodWindowsNeeded = Math.min(goodWindowsNeeded * 2, MOST_GOOD_WINDOWS);
    isRetrying = isClimbing = false;
    badWindows = 0;
    if (step < QUALITY_STEPS.length - 1) {
      step++;
    } else if (isSteady(meter, window.frames, frameMs)) {
      meter.periodMs = frameMs;
      goodWindowsNeeded = FIRST_GOOD_WINDOWS;
      isClimbing = true;
    }
  }

  function endWindow(missedShare: number, frameMs: number): void {
    const isBad = missedShare > BAD_SHARE || (isRetrying && frameMs > stepBelowFrameMs * MOST_SLOWDOWN);
    badWindows = isBad ? badWindows + 1 : 0;
    goodWindows = !isBad && missedShare < GOOD_SHARE ? goodWindows + 1 : 0;
    if (
      badWindows >= (isRetrying || QUALITY_STEPS[step + 1]?.backdrop.hertz > 0 ? BAD_WINDOWS.alive : BAD_WINDOWS.other)
    )
      stepDown(frameMs);
    if (goodWindows >= FIRST_GOOD_WINDOWS) isRetrying = false;
    if (goodWindows < (isClimbing ? 1 : goodWindowsNeeded) || step === 0) return;
    step--;
    goodWindows = 0;
    isRetrying = true;
    stepBelowFrameMs = frameMs;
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
