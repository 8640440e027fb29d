import type { Job } from '../../../engine/replay/job.ts';
import { playLog } from '../../../engine/replay/playback.ts';
import { isRankedByTime, isTimed, type ModeName } from '../../../engine/rules/modes.ts';
import type { Result } from '../../../engine/snapshot.ts';
import { startWorld } from '../../../engine/start.ts';
import { cheeseOf, listen, tallyOf, type World } from '../../../engine/world.ts';

const SPLIT_LINES = 10;

/** Where a game stood as it reached a number of lines. */
export interface Split {
  lines: number;
  time: number;
  score: number;
}

/** One figure of the player's beside the rival's. */
export interface Comparison {
  /** Null for the end of the game. */
  lines: number | null;
  by: 'time' | 'score';
  /** Null for a side that never got there. */
  own: number | null;
  theirs: number | null;
  lead: 'ahead' | 'behind' | 'level';
}

/** The lines that count towards a game's goal. */
export function linesOf(world: World): number {
  const { goal, left } = cheeseOf(world);
  return goal > 0 ? goal - left : tallyOf(world).lines;
}

export function goalOf(world: World): number {
  return cheeseOf(world).goal || world.mode.goalLines;
}

/** Calls `onSplit` at every tenth line from now on. The goal itself is left to the game's result. */
export function watchSplits(world: World, onSplit: (split: Split) => void): void {
  let lines = linesOf(world) - (linesOf(world) % SPLIT_LINES);
  listen(world, ({ type }) => {
    while (type === 'cleared' && lines + SPLIT_LINES <= linesOf(world)) {
      lines += SPLIT_LINES;
      if (lines < goalOf(world)) onSplit({ lines, time: world.state.timeMs, score: tallyOf(world).score });
    }
  });
}

/** The splits of a game up to the moment of this call, from a copy that plays its log. */
export function pastSplitsOf({ options, state, log }: World): Job<Split[]> {
  const copy = startWorld(options, state.revision);
  const playing = playLog(copy, log.slice(), state.timeMs);
  const splits: Split[] = [];
  watchSplits(copy, (split) => splits.push(split));
  return (function* () {
    yield* playing;
    return splits;
  })();
}

function compare(lines: number | null, by: Comparison['by'], own: number | null, theirs: number | null): Comparison {
  const merit = (value: number | null): number => (value === null ? -Infinity : by === 'time' ? -value : value);
  const lead = merit(own) === merit(theirs) ? 'level' : merit(own) > merit(theirs) ? 'ahead' : 'behind';
  return { lines, by, own, theirs, lead };
}

/** Against the clock, the lead is in time. With no clock there is no hurry, so it is in points at the same line. */
export function compareSplits(mode: ModeName, own: readonly Split[], theirs: readonly Split[]): Comparison[] {
  const by = isTimed(mode) ? 'time' : 'score';
  return own.map((split) => compare(split.lines, by, split[by], theirs[split.lines / SPLIT_LINES - 1]?.[by] ?? null));
}

/** By the figure that the mode is ranked by. */
export function compareResults(mode: ModeName, own: Result, theirs: Result): Comparison {
  if (!isRankedByTime(mode)) return compare(null, 'score', own.score, theirs.score);
  const timeOf = ({ phase, time }: Result): number | null => (phase === 'finished' ? time : null);
  return compare(null, 'time', timeOf(own), timeOf(theirs));
}
