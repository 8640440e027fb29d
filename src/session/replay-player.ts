import { type ReadonlySignal, signal } from '@preact/signals';
import type { Job } from '../engine/replay/job.ts';
import { type Cursor, seek, type Timeline } from '../engine/replay/timeline.ts';
import { tallyOf, type World } from '../engine/world.ts';
import { cursorSeat, type SeatCursor } from './seat-replay.ts';
import { createSession } from './session.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A stall, or time in a hidden tab, skips no more of the replay than this. */
const MAX_FRAME_MS = 100;

export interface Playback<C> {
  readonly cursor: C;
  readonly isPlaying: boolean;
  readonly speed: number;
}

/** A game or a match that has been played through. */
export interface Seekable<C> {
  readonly timeline: Pick<Timeline, 'pieces' | 'clears'> & { result: { time: number } };
  seek(timeMs: number, entries?: number): C;
  worldsOf(cursor: C): readonly World[];
  /** `pieces` have locked by then. */
  placeOf(cursor: C): { timeMs: number; pieces: number; isOver: boolean };
}

/** A replay's boards, which go forwards by themselves. */
export interface Boards extends Pick<Cursor, 'playTo'> {
  readonly worlds: readonly World[];
}

/** The viewer's controls, over a session with one replay seat. */
export interface ReplayPlayer<C = unknown> {
  readonly timeline: Seekable<C>['timeline'];
  readonly state: ReadonlySignal<Playback<C>>;
  worldsOf(cursor: C): readonly World[];
  /** They are the caller's own: what is shown does not move. */
  boardsAt(timeMs: number, entries?: number): Boards;
  /** The game's time, with its fraction. */
  timeMs(): number;
  frame(wallMs: number): void;
  /** At the end, playing starts again from the beginning. */
  setPlaying(isPlaying: boolean): void;
  setSpeed(speed: number): void;
  seekTo(timeMs: number): void;
  /** Pauses where the next piece appears, or the previous one. */
  step(direction: 1 | -1): void;
  /** Pauses where so many pieces have locked. */
  showPiece(count: number): void;
  /** The game here. Where it has ended or is not `isWanted`, that is the last piece which could still be played. */
  playable(isWanted?: (cursor: C) => boolean): C;
}

export function createReplayPlayer(timeline: Timeline): ReplayPlayer<Cursor> {
  return createPlayerOf({
    timeline,
    seek: (timeMs, entries) => seek(timeline, timeMs, entries),
    worldsOf: ({ world }) => [world],
    placeOf: ({ world }) => ({
      timeMs: world.state.timeMs,
      pieces: tallyOf(world).pieces,
      isOver: world.state.phase !== 'playing',
    }),
  });
}

export function createPlayerOf<C extends SeatCursor>(seekable: Seekable<C>): ReplayPlayer<C> {
  const { timeline, seek, worldsOf, placeOf } = seekable;
  const { pieces, result } = timeline;
  const seat = cursorSeat(seek);
  const session = createSession([seat], MAX_FRAME_MS);
  const shown = signal<Playback<C>>({ cursor: seat.cursor, isPlaying: true, speed: 1 });
  const atPiece = (count: number): C => seek(pieces[count].timeMs, pieces[count].entries);
  const timeMs = (): number => Math.min(session.timeMs, result.time);

  function show(cursor: C, isPlaying = shown.value.isPlaying): void {
    if (cursor !== seat.cursor) session.timeMs = placeOf(cursor).timeMs;
    seat.cursor = cursor;
    if (isPlaying) session.run();
    else session.stop();
    shown.value = { cursor, isPlaying, speed: session.speed };
  }

  session.run();
  return {
    timeline,
    state: shown,
    worldsOf,
    boardsAt(atMs, entries) {
      const cursor = seek(atMs, entries);
      return { worlds: worldsOf(cursor), playTo: cursor.playTo };
    },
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
    seekTo: (targetMs) => show(seek(Math.min(Math.max(targetMs, 0), result.time))),
    step(direction) {
      const { timeMs: nowMs, pieces: count } = placeOf(seat.cursor);
      if (direction > 0) return show(count + 1 < pieces.length ? atPiece(count + 1) : seek(Infinity), false);
      // Two pieces can lock with nothing between them, and then the moment between cannot be shown.
      const here = pieces[count];
      const earlier = pieces.findLastIndex(({ timeMs, entries }) => timeMs < nowMs || entries < here.entries);
      show(atPiece(Math.max(earlier, 0)), false);
    },
    showPiece: (count) => show(atPiece(count), false),
    playable(isWanted = () => true) {
      const isPlayable = (cursor: C): boolean => !placeOf(cursor).isOver && isWanted(cursor);
      if (isPlayable(seat.cursor)) return seat.cursor;
      // What has ended stays so, and a player of a match may have been out for hundreds of pieces.
      let [low, high] = [0, pieces.length - 1];
      while (low < high) {
        const middle = Math.ceil((low + high) / 2);
        if (isPlayable(atPiece(middle))) low = middle;
        else high = middle - 1;
      }
      return atPiece(low);
    },
  };
}

/** Plays boards from the start, a piece at a step, to the end or until `isDone`. */
export function* playByPiece({ timeline }: ReplayPlayer, boards: Boards, isDone: () => boolean): Job<void> {
  for (const [count, { timeMs, entries }] of timeline.pieces.entries()) {
    if (isDone()) return;
    boards.playTo(timeMs, entries);
    yield count / timeline.pieces.length;
  }
  boards.playTo(Infinity);
}
