import { type Checkpoint, restoreCheckpoint, takeCheckpoint } from '../checkpoint.ts';
import { advanceTo, applyEntry } from '../clock.ts';
import type { LogEntry } from '../log.ts';
import type { Clear } from '../rules/rule-set.ts';
import { type Result, resultOf } from '../snapshot.ts';
import { type Stats, trackStats } from '../stats/stats.ts';
import { listen, pieceOf, type World } from '../world.ts';
import type { Job } from './job.ts';
import { playLog } from './playback.ts';

const LEAST_SPACING_MS = 10_000;
export const SPACING_ENTRIES = 4000;
/** A checkpoint copies what is left of the set queue, so a game with a very long one gets fewer. */
const CHECKPOINTS = { most: 500, queuedPieces: 2_000_000 };

/** A point in a game. Many entries can share a millisecond, so it also says how many have been applied. */
export interface Moment {
  readonly timeMs: number;
  readonly entries: number;
}

interface Mark extends Moment {
  readonly checkpoint: Checkpoint;
  readonly stats: Stats;
}

/** A game that has been played through once, so that any moment of it can be reached quickly. */
export interface Timeline {
  readonly log: readonly LogEntry[];
  /** What playing it gave, whatever its file claims. */
  readonly result: Result;
  /** At index n, the moment at which n pieces had locked. */
  readonly pieces: readonly Moment[];
  readonly clears: readonly { timeMs: number; clear: Clear }[];
  readonly marks: readonly Mark[];
}

/** A game that follows its timeline forwards. */
export interface Cursor {
  readonly world: World;
  readonly stats: Stats;
  playTo(timeMs: number, entries?: number): void;
  /** Whether so many entries come by then that a seek is quicker than playing them. */
  isFarFrom(timeMs: number): boolean;
  /** A game of its own from this moment on, with the log that led here. */
  branch(): World;
}

export function markCount(queuedPieces: number): number {
  return Math.min(CHECKPOINTS.most, CHECKPOINTS.queuedPieces / queuedPieces);
}

export function spacingMsOf(endMs: number, marks: number): number {
  return Math.max(LEAST_SPACING_MS, endMs / marks);
}

/** `world` is the game at time 0, and is played to the end. */
export function* buildTimeline(world: World, entries: Iterable<LogEntry>, endMs: number): Job<Timeline> {
  const { log, options, state } = world;
  const stats = trackStats(world);
  const now = (): Moment => ({ timeMs: state.timeMs, entries: log.length });
  const mark = (): Mark => ({ ...now(), checkpoint: takeCheckpoint(world), stats: { ...stats } });
  const count = markCount(options.queue.length);
  const spacingMs = spacingMsOf(endMs, count);
  const spacingEntries = (SPACING_ENTRIES * CHECKPOINTS.most) / count;
  const pieces = [now()];
  const marks = [mark()];
  const clears: { timeMs: number; clear: Clear }[] = [];

  function markAfter(spacings: number): void {
    const last = marks[marks.length - 1];
    const gap = Math.max((state.timeMs - last.timeMs) / spacingMs, (log.length - last.entries) / spacingEntries);
    if (gap >= spacings) marks.push(mark());
  }

  listen(world, (event) => {
    if (event.type === 'locked') pieces.push(now());
    // Finesse is measured from one lock to the next, so a mark goes straight after a lock where it can.
    else if (event.type === 'spawned' && pieceOf(world).canHold) markAfter(1);
    else if (event.type === 'scored') clears.push({ timeMs: state.timeMs, clear: event.clear });
  });
  for (const done of playLog(world, entries, endMs)) {
    markAfter(6);
    yield done;
  }
  return { log, result: resultOf(world), pieces, clears, marks };
}

/** The game at `timeMs`: after all of that millisecond's entries, or after only the first `entries` of the log. */
export function seek({ log, marks, result }: Timeline, timeMs: number, entries = Infinity): Cursor {
  const mark = marks.findLast((other) => other.timeMs <= timeMs && other.entries <= entries) ?? marks[0];
  const world = restoreCheckpoint(mark.checkpoint);
  const stats = trackStats(world, mark.stats);
  let next = mark.entries;

  function playTo(untilMs: number, most = Infinity): void {
    while (next < Math.min(log.length, most) && log[next].time <= untilMs) applyEntry(world, log[next++]);
    advanceTo(world, Math.min(untilMs, result.time));
    world.log.length = 0;
  }

  // A mark is taken between two passes, and timers of its millisecond may still be due.
  advanceTo(world, mark.timeMs);
  playTo(timeMs, entries);
  return {
    world,
    stats,
    playTo,
    isFarFrom: (untilMs) => log[next + SPACING_ENTRIES]?.time <= untilMs,
    branch: () => restoreCheckpoint({ ...takeCheckpoint(world), entries: next }, log),
  };
}
