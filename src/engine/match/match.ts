import type { Action } from '../actions.ts';
import { checkedAction, checkedTime } from '../game.ts';
import { runAtOnce } from '../replay/job.ts';
import type { MatchOptions } from './options.ts';
import { checkMatchReplay, type MatchReplay, matchReplayOf, playMatchLog, startMatchReplay } from './replay.ts';
import { advanceRound, applyRoundEntry, type Round, startRound } from './round.ts';
import { type MatchSnapshot, matchSnapshotOf } from './snapshot.ts';

/** One round under the rules `versus`. `player` is an index into the option `players`, and times are as in a Game. */
export interface Match {
  /** Advances to `timeMs` (by default, now), then presses the player's key. */
  press(player: number, action: Action, timeMs?: number): void;
  /** Advances to `timeMs` (by default, now), then releases the player's key. */
  release(player: number, action: Action, timeMs?: number): void;
  advanceTo(timeMs: number): void;
  snapshot(): MatchSnapshot;
  /** The match so far, as the JSON value of its file. */
  replay(): MatchReplay;
}

function matchOf(round: Round): Match {
  const { worlds } = round;

  function applyEdge(type: 'press' | 'release', player: number, action: Action, timeMs: number): void {
    if (!Number.isInteger(player) || !worlds[player]) {
      throw new Error(`Bad player "${String(player)}": expected an index from 0 to ${worlds.length - 1}`);
    }
    applyRoundEntry(round, player, { type, action: checkedAction(action), time: checkedTime(worlds[player], timeMs) });
  }

  return {
    press: (player, action, timeMs = 0) => applyEdge('press', player, action, timeMs),
    release: (player, action, timeMs = 0) => applyEdge('release', player, action, timeMs),
    advanceTo: (timeMs) => advanceRound(round, checkedTime(worlds[0], timeMs)),
    snapshot: () => matchSnapshotOf(round),
    replay: () => matchReplayOf(round),
  };
}

/** A match at time 0, with each player's first piece in play. A bad option throws an Error that names it. */
export function createMatch(options: MatchOptions): Match {
  return matchOf(startRound(options));
}

/** The match at a replay's end. A value that is no readable match throws an Error that says why. */
export function playMatch(replay: unknown): Match {
  const checked = checkMatchReplay(replay);
  const round = startMatchReplay(checked);
  runAtOnce(playMatchLog(round, checked));
  return matchOf(round);
}
