export const HISTORY_FRAMES = 240;
/** Timestamps are coarse in some browsers, so the display's period is read from runs of frames. */
export const RUN_FRAMES = 8;
const SLOWEST_DISPLAY_MS = 1000 / 60;
/** A gap this long is a hidden tab or a breakpoint, which says nothing about rendering. */
const ABSENCE_MS = 1000;
/** Frames are steady when this share of them is within the tolerance of their mean interval. */
const STEADY = { share: 0.8, tolerance: 0.2 };

/** Measures the times between frames. */
export interface FrameMeter {
  /** A ring of the latest intervals; the newest is before `frames % HISTORY_FRAMES`. */
  readonly intervalsMs: Float32Array;
  frames: number;
  /** Refreshes of the display that got no new frame. */
  missed: number;
  /** The shortest steady interval seen: the display's period. */
  periodMs: number;
  lastMs: number;
}

export function createFrameMeter(): FrameMeter {
  return {
    intervalsMs: new Float32Array(HISTORY_FRAMES),
    frames: 0,
    missed: 0,
    periodMs: SLOWEST_DISPLAY_MS,
    lastMs: -Infinity,
  };
}

/** The interval `back` frames before the newest. */
export function intervalAt({ intervalsMs, frames }: FrameMeter, back: number): number {
  return back < frames ? intervalsMs[(frames - 1 - back) % HISTORY_FRAMES] : 0;
}

/** Whether the latest `frames` came evenly, `meanMs` apart, as they do when the display sets their rate. */
export function isSteady(meter: FrameMeter, frames: number, meanMs: number): boolean {
  const count = Math.min(frames, HISTORY_FRAMES);
  let even = 0;
  for (let back = 0; back < count; back++)
    if (Math.abs(intervalAt(meter, back) / meanMs - 1) < STEADY.tolerance) even++;
  return even >= count * STEADY.share;
}

/** Returns the time since the last frame, or 0 if that says nothing. */
export function measureFrame(meter: FrameMeter, nowMs: number): number {
  const intervalMs = nowMs - meter.lastMs;
  meter.lastMs = nowMs;
  if (intervalMs <= 0 || intervalMs > ABSENCE_MS) return 0;
  meter.intervalsMs[meter.frames++ % HISTORY_FRAMES] = intervalMs;
  if (meter.frames >= RUN_FRAMES) {
    let runMs = 0;
    for (let back = 0; back < RUN_FRAMES; back++) runMs += intervalAt(meter, back);
    meter.periodMs = Math.min(meter.periodMs, runMs / RUN_FRAMES);
  }
  meter.missed += Math.max(Math.round(intervalMs / meter.periodMs) - 1, 0);
  return intervalMs;
}
