import type { Seat } from './seat.ts';

/** The most that one frame may advance a game, so that a stall never drops a pile of pieces at once. */
const MAX_FRAME_MS = 1000 / 30;
/** Time over the limit waits for the next frame, up to this much: at 30 Hz, every other frame is a little late. */
const MAX_JITTER_MS = 12;

/** One clock and any number of seats. It starts stopped. `wallMs` is on the clock of `performance.now()`. */
export interface Session {
  readonly seats: readonly Seat[];
  /** The game time at the last frame, with its fraction of a millisecond. */
  timeMs: number;
  /** Wall time that slow frames have kept out of the game. */
  lostMs: number;
  speed: number;
  /** With no `wallMs`, it runs from the last frame, and stops at it. */
  run(wallMs?: number): void;
  stop(wallMs?: number): void;
  frame(wallMs: number): void;
  /** Moves forward to a game time, whether or not it is running. */
  playTo(timeMs: number): void;
}

export function createSession(seats: readonly Seat[], maxFrameMs = MAX_FRAME_MS): Session {
  let isRunning = false;
  let lastWallMs = Number.NaN;

  /** It lies within what the next frame may advance, so that a key cannot get round the limit. */
  function timeAt(wallMs: number): number {
    return session.timeMs + Math.min(Math.max(wallMs - lastWallMs || 0, 0), maxFrameMs) * session.speed;
  }

  const session: Session = {
    seats,
    timeMs: 0,
    lostMs: 0,
    speed: 1,
    run(wallMs = lastWallMs) {
      isRunning = true;
      lastWallMs = wallMs;
      for (const seat of seats) seat.start?.(timeAt);
    },
    stop(wallMs) {
      if (wallMs !== undefined) session.frame(wallMs);
      if (!isRunning) return;
      isRunning = false;
      for (const seat of seats) seat.stop?.();
    },
    frame(wallMs) {
      const timeMs = timeAt(wallMs);
      const overMs = isRunning ? Math.max(wallMs - lastWallMs - maxFrameMs || 0, 0) : 0;
      const carriedMs = overMs <= MAX_JITTER_MS ? overMs : 0;
      session.lostMs += overMs - carriedMs;
      lastWallMs = Math.max(lastWallMs || 0, wallMs - carriedMs);
      if (isRunning) session.playTo(timeMs);
    },
    playTo(timeMs) {
      session.timeMs = timeMs;
      for (let i = 0; i < seats.length; i++) seats[i].playTo(timeMs);
    },
  };
  return session;
}
