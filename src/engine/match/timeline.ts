import { type Checkpoint, takeCheckpoint } from '../checkpoint.ts';
import type { Job } from '../replay/job.ts';
import { type Moment, markCount, SPACING_ENTRIES, spacingMsOf, type Timeline } from '../replay/timeline.ts';
import type { Clear } from '../rules/rule-set.ts';
import { listen } from '../world.ts';
import { restoreBoard } from './board.ts';
import { type MatchReplay, matchReplayOf, playMatchLog, startMatchReplay } from './replay.ts';
import { advanceRound, applyRoundEntry, assembleRound, type Round, type RoundEntry, type RoundState } from './round.ts';

interface Mark extends Moment {
  readonly boards: readonly Checkpoint[];
  readonly state: RoundState;
}

/** A match that has been played through once. Its `pieces` and `clears` are those of all players. */
export interface MatchTimeline extends Pick<Timeline, 'pieces' | 'clears'> {
  readonly log: readonly RoundEntry[];
  /** What playing it gave, whatever its file claims. */
  readonly played: MatchReplay;
  readonly marks: readonly Mark[];
}

/** A match that follows its timeline forwards. */
export interface MatchCursor {
  readonly round: Round;
  playTo(timeMs: number, entries?: number): void;
  /** Whether so many entries come by then that a seek is quicker than playing them. */
  isFarFrom(timeMs: number): boolean;
  /** A round of its own from this moment on, with the log that led here. */
  branch(): Round;
}

function markOf({ state, worlds }: Round, entries: number): Mark {
  return { timeMs: state.timeMs, entries, boards: worlds.map(takeCheckpoint), state: structuredClone(state) };
}

function restoreRound({ boards, state }: Mark, log: RoundEntry[]): Round {
  return assembleRound(boards.map(restoreBoard), structuredClone(state), log);
}

export function* buildMatchTimeline(replay: MatchReplay): Job<MatchTimeline> {
  const round = startMatchReplay(replay);
  const { log, state, worlds } = round;
  const count = markCount(worlds.reduce((sum, { options }) => sum + options.queue.length, 0)) / worlds.length;
  const spacingMs = spacingMsOf(replay.result.time, count);
  const pieces: Moment[] = [{ timeMs: 0, entries: 0 }];
  const clears: { timeMs: number; clear: Clear }[] = [];
  const marks = [markOf(round, 0)];

  for (const world of worlds) {
    listen(world, (event) => {
      // An entry under way is still in its world's log.
      if (event.type === 'locked') pieces.push({ timeMs: state.timeMs, entries: log.length + world.log.length });
      else if (event.type === 'scored') clears.push({ timeMs: state.timeMs, clear: event.clear });
    });
  }
  for (const done of playMatchLog(round, replay)) {
    const last = marks[marks.length - 1];
    const isDue = state.timeMs - last.timeMs >= spacingMs || log.length - last.entries >= SPACING_ENTRIES;
    if (isDue) marks.push(markOf(round, log.length));
    yield done;
  }
  return { log, played: matchReplayOf(round), pieces, clears, marks };
}

/** The match at `timeMs`: after all of that millisecond's entries, or after only the first `entries` of the log. */
export function seekMatch({ log, marks, played }: MatchTimeline, timeMs: number, entries = Infinity): MatchCursor {
  const mark = marks.findLast((other) => other.timeMs <= timeMs && other.entries <= entries) ?? marks[0];
  const round = restoreRound(mark, []);
  let next = mark.entries;

  function playTo(untilMs: number, most = Infinity): void {
    for (; next < Math.min(log.length, most) && log[next].entry.time <= untilMs; next++) {
      applyRoundEntry(round, log[next].player, log[next].entry);
    }
    advanceRound(round, Math.min(untilMs, played.result.time));
    round.log.length = 0;
  }

  playTo(timeMs, entries);
  return {
    round,
    playTo,
    isFarFrom: (untilMs) => log[next + SPACING_ENTRIES]?.entry.time <= untilMs,
    branch() {
      const own = restoreRound(markOf(round, next), log.slice(0, next));
      own.state.onlineUntilMs = Math.min(own.state.onlineUntilMs, own.state.timeMs);
      return own;
    },
  };
}
