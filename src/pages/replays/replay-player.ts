import { type ReadonlySignal, signal } from '@preact/signals';
import { type Cursor, seek, type Timeline } from '../../engine/replay/timeline.ts';
import { tallyOf } from '../../engine/world.ts';
import { replaySeat } from '../../session/seat-replay.ts';
import { createSession } from '../../session/session.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A stall, or time in a hidden tab, skips no more of the replay than this. */
const MAX_FRAME_MS = 100;

export interface Playback {
  readonly cursor: Cursor;
  readonly isPlaying: boolean;
  readonly speed: number;
}

/** The viewer's controls, over a session with one replay seat. */
export interface ReplayPlayer {
  readonly timeline: Timeline;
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
  const seat = replaySeat(timeline);
  const session = createSession([seat], MAX_FRAME_MS);
  const shown = signal<Playback>({ cursor: seat.cursor, isPlaying: true, speed: 1 });
  const atPiece = (count: number): Cursor => seek(timeline, pieces[count].timeMs, pieces[count].entries);
  const timeMs = (): number => Math.min(session.timeMs, result.time);

  function show(cursor: Cursor, isPlaying = shown.value.isPlaying): void {
    if (cursor !== seat.cursor) session.timeMs = cursor.world.state.timeMs;
    seat.cursor = cursor;
    if (isPlaying) session.run();
    else session.stop();
    shown.value = { cursor, isPlaying, speed: session.speed };
  }

  session.run();
  return {
    timeline,
    state: shown,
    timeMs,
    frame(wallMs) {
      session.frame(wallMs);
      if (shown.value.isPlaying && timeMs() === result.time) show(seat.cursor, false);
      else if (shown.value.cursor !== seat.cursor) show(seat.cursor);
    },
    setPlaying: (isPlaying) => show(isPlaying && timeMs() === result.time ? atPiece(0) : seat.cursor, isPlaying),
    setSpeed(speed) {
      session.speed = speed;
      show(seat.cursor);
    },
    seekTo: (targetMs) => show(seek(timeline, Math.min(Math.max(targetMs, 0), result.time))),
    step(direction) {
      const { world } = seat;
      const { state } = world;
      const count = tallyOf(world).pieces;
      if (direction > 0) return show(count + 1 < pieces.length ? atPiece(count + 1) : seek(timeline, Infinity), false);
      // Two pieces can lock with nothing between them, and then the moment between cannot be shown.
      const here = pieces[count];
      const earlier = pieces.findLastIndex(({ timeMs, entries }) => timeMs < state.timeMs || entries < here.entries);
      show(atPiece(Math.max(earlier, 0)), false);
    },
    playable() {
      let { cursor } = seat;
      for (let count = pieces.length - 1; count >= 0 && cursor.world.state.phase !== 'playing'; count--) {
        cursor = atPiece(count);
      }
      return cursor;
    },
  };
}
