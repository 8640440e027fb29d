import type { MatchReplay } from '../../engine/match/replay.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import type { Moment } from '../../engine/replay/timeline.ts';
import { sizedModeOf } from '../../engine/rules/category.ts';
import type { Result } from '../../engine/snapshot.ts';
import type { Stats } from '../../engine/stats/stats.ts';
import { type Best, beats, bestOf, type Category, isRanked, type Records } from '../records.ts';

/** What is known of a game besides its replay. */
export interface Notes {
  /** When it began, in milliseconds since 1970, or 0 if its file did not say. */
  playedAt: number;
  /** It used undo, a set-up, play-on or the bot. */
  assisted: boolean;
  /** It came from a replay file or a link, so it may be anyone's. */
  imported: boolean;
  /** It missed another condition of a record, such as the limit on pauses. Version 1.0 did not note this. */
  unfair?: true;
}

export interface NotedReplay extends Notes {
  replay: Replay;
}

export interface NotedMatch extends Notes {
  replay: MatchReplay;
  /** By player. An empty one is shown as the player's number. */
  names: string[];
}

/** What the library keeps. */
export type Recording = NotedReplay | NotedMatch;

export function isMatch(recording: Recording): recording is NotedMatch {
  return 'players' in recording.replay;
}

/** A match is listed with its own phase, time and winner, and with its first player's other figures. */
export type ListedResult = Result & { winner?: number | null; attack?: number };

export function listedResultOf(replay: Replay | MatchReplay): ListedResult {
  if (!('players' in replay)) return replay.result;
  const [{ game, attack }] = replay.players;
  return { ...game.result, ...replay.result, attack };
}

/** Where a practice game parts from the game that it copies, and how many pieces had locked by then. */
export interface Branch extends Moment {
  readonly pieces: number;
}

/** The replay that a game races. */
export interface Raced {
  /** What follows `#/replays` in its address: an id, or a whole link. */
  source: string;
  samePieces: boolean;
}

/** What a game needs, besides its replay, to go on as if it had never stopped. */
export interface Progress {
  /** Only in practice. */
  branch?: Branch;
  stats: Stats;
  lostMs: number;
  /** How often it went on after a pause or a reload. */
  pauses?: number;
  /** The record before this game set one of its own. */
  toBeat?: Best;
  raced?: Raced;
}

/** All that the list shows of a game, stored apart from its log. */
export interface Summary extends Notes, Category {
  id: string;
  /** Only a match has them. */
  names?: string[];
  /** What its replay claims. */
  result: ListedResult;
  /** What playing it gave in this browser. A game from a file, a link or a backup has none until it is verified. */
  played?: ListedResult;
  /** As `played`, but a game from version 1.0 has none until it has been charted. */
  stats?: Pick<Stats, 'keys' | 'faults'>;
  /** Practice in which no piece has been placed. It is stored only to be resumed, and is no replay. */
  unplayed?: boolean;
  /** Only while the game waits to be resumed. */
  unfinished?: Progress & { savedAt: number };
}

export function summaryOf(id: string, { replay, ...notes }: Recording): Summary {
  const { options } = 'players' in replay ? replay.players[0].game : replay;
  return { ...notes, id, rules: options.rules, ...sizedModeOf(options), result: listedResultOf(replay) };
}

/** Whether this is the game that set the player's record. Only their own, unassisted, can be. */
export function isBest(records: Records, game: Summary): boolean {
  const best = bestOf(records, game);
  if (!best || game.names || game.imported || game.assisted || game.unfair || !isRanked(game.mode, game.result))
    return false;
  return !beats(game.mode, best, game.result) && !beats(game.mode, game.result, best);
}

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export function newGameId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36).padStart(7, '0')).join('');
}
