import { type ReadonlySignal, signal } from '@preact/signals';
import { type Cursor, seek, type Timeline } from '../../engine/replay/timeline.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A stall, or a spell in a hidden tab, skips no more of the replay than this. */
const MAX_FRAME_MS = 100;

export interface Playback {
  readonly cursor: Cursor;
  readonly isPlaying: boolean;
  readonly speed: number;
}

/** Runs a timeline on the wall clock. */
export interface ReplayPlayer {
  readonly state: ReadonlySignal<Playback>;
  /** The game's time, with its fraction. */
  timeMs(): number;
  frame(wallMs: number): void;
  /** At the end, playing starts again from the beginning. */
  setPlaying(isPlaying: boolean): void;
  setSpeed(speed: number): void;
  seekTo(timeMs: number): void;
  /** Pauses where the next piece appears, or the previous one. */
  step(direction: 1 | -1): void;
  /** The game here. Where it has ended, that is the last piece which could still be played. */
  playable(): Cursor;
}

export function createReplayPlayer(timeline: Timeline): ReplayPlayer {
  const { pieces, result } = timeline;
  const shown = signal<Playback>({ cursor: seek(timeline, 0, 0), isPlaying: true, speed: 1 });
  const change = (changes: Partial<Playback>): void => {
    shown.value = { ...shown.value, ...changes };
  };
  const atPiece = (count: number): Cursor => seek(timeline, pieces[count].timeMs, pieces[count].entries);
  let timeMs = 0;
  let lastWallMs = Number.NaN;

  function show(cursor: Cursor, isPlaying: boolean): void {
    timeMs = cursor.world.state.timeMs;
    change({ cursor, isPlaying });
  }

  return {
    state: shown,
    timeMs: () => timeMs,
    frame(wallMs) {
      const { cursor, isPlaying, speed } = shown.value;
      const elapsedMs = Math.min(Math.max(wallMs - lastWallMs, 0), MAX_FRAME_MS) || 0;
      lastWallMs = wallMs;
      if (!isPlaying) return;
      timeMs = Math.min(timeMs + elapsedMs * speed, result.time);
      if (cursor.isFarFrom(timeMs)) change({ cursor: seek(timeline, timeMs) });
      else cursor.playTo(timeMs);
      if (timeMs === result.time) change({ isPlaying: false });
    },
    setPlaying(isPlaying) {
      if (isPlaying && timeMs === result.time) show(atPiece(0), true);
      else change({ isPlaying });
    },
    setSpeed: (speed) => change({ speed }),
    seekTo: (targetMs) => show(seek(timeline, Math.min(Math.max(targetMs, 0), result.time)), shown.value.isPlaying),
    step(direction) {
      const { state } = shown.value.cursor.world;
      const count = state.tally.pieces;
      if (direction > 0) return show(count + 1 < pieces.length ? atPiece(count + 1) : seek(timeline, Infinity), false);
      // Two pieces can lock with nothing between them, and then the moment between cannot be shown.
      const here = pieces[count];
      const earlier = pieces.findLastIndex(({ timeMs, entries }) => timeMs < state.timeMs || entries < here.entries);
      show(atPiece(Math.max(earlier, 0)), false);
    },
    playable() {
      let { cursor } = shown.value;
      for (let count = pieces.length - 1; count >= 0 && cursor.world.state.phase !== 'playing'; count--) {
        cursor = atPiece(count);
      }
      return cursor;
    },
  };
}
