import { REPORT_EVERY_MS } from './round-messages.ts';

/** Added to the longest recent wait for a message. */
const SPARE_MS = 30;
/** How fast the delay shrinks: the share of its excess that each message takes off. */
const SETTLING = 0.03;
/** A longer wait than the last by more than this was a cut, which is not worth staying late for. */
const MAX_JITTER_MS = 250;
/** An error of this size doubles the speed. */
const CATCH_UP_MS = 400;
const SPEED = { least: 0.5, most: 2 };
/** From further behind it jumps. */
const MAX_BEHIND_MS = 3000;

/**
 * The time at which to show an opponent: late enough that their keys have come, and no later. It follows the
 * connection by changing speed. Every time here is the round's.
 */
export interface PlaybackClock {
  /** Their keys are now known up to `timeMs`. */
  arrive(timeMs: number, nowMs: number): void;
  /** It never goes back, nor past what is known. */
  timeAt(nowMs: number): number;
}

/** It starts at `startMs`, which is known. */
export function createPlaybackClock(startMs: number): PlaybackClock {
  let knownMs = startMs;
  let shownMs = startMs;
  let delayMs = REPORT_EVERY_MS;
  let lastMs: number | undefined;
  return {
    arrive(timeMs, nowMs) {
      const neededMs = nowMs - knownMs;
      delayMs = neededMs + Math.min(Math.max(delayMs - neededMs, 0) * (1 - SETTLING), MAX_JITTER_MS);
      knownMs = timeMs;
    },
    timeAt(nowMs) {
      lastMs ??= nowMs;
      const elapsedMs = Math.max(nowMs - lastMs, 0);
      lastMs += elapsedMs;
      const wantedMs = nowMs - delayMs - SPARE_MS;
      const behindMs = wantedMs - shownMs - elapsedMs;
      const speed = Math.min(Math.max(1 + behindMs / CATCH_UP_MS, SPEED.least), SPEED.most);
      const nextMs = shownMs + Math.min(elapsedMs * speed, elapsedMs + Math.max(behindMs, 0));
      shownMs = Math.min(knownMs - nextMs > MAX_BEHIND_MS ? knownMs - REPORT_EVERY_MS : nextMs, knownMs);
      return shownMs;
    },
  };
}
