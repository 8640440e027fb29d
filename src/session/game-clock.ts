/** The most game time that one frame may advance, so that a stall never causes an avalanche. */
export const MAX_FRAME_MS = 1000 / 30;

/** Maps the wall clock to game time. Game time keeps its fraction of a millisecond. */
export interface GameClock {
  /** The game time at the last frame. */
  timeMs: number;
  /** Wall time that the clamp has kept out of the game. */
  lostMs: number;
  wallMs: number;
}

export function createGameClock(timeMs: number, wallMs: number): GameClock {
  return { timeMs, lostMs: 0, wallMs };
}

/** The game time of a moment since the last frame. It lies within what the next frame may advance. */
export function gameTimeAt(clock: GameClock, wallMs: number): number {
  return clock.timeMs + Math.min(Math.max(wallMs - clock.wallMs, 0), MAX_FRAME_MS);
}

/** Moves the clock to a new frame, and returns its game time. */
export function tick(clock: GameClock, wallMs: number): number {
  clock.lostMs += Math.max(wallMs - clock.wallMs - MAX_FRAME_MS, 0);
  clock.timeMs = gameTimeAt(clock, wallMs);
  clock.wallMs = Math.max(clock.wallMs, wallMs);
  return clock.timeMs;
}
