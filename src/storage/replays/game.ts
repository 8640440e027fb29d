import type { Options } from '../../engine/options.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import type { Moment } from '../../engine/replay/timeline.ts';
import type { Result } from '../../engine/snapshot.ts';
import type { Stats } from '../../engine/stats/stats.ts';
import type { Best } from '../records.ts';

/** What is known of a game besides its replay. */
export interface Notes {
  /** When it began, in milliseconds since 1970, or 0 if its file did not say. */
  playedAt: number;
  /** It used undo, a set-up, play-on or the bot. */
  assisted: boolean;
  /** It came from a replay file or a link, so it may be anyone's. */
  imported: boolean;
}

export interface NotedReplay extends Notes {
  replay: Replay;
}

/** Where a practice game parts from the game that it copies, and how many pieces had locked by then. */
export interface Branch extends Moment {
  readonly pieces: number;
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
}

/** All that the list shows of a game, stored apart from its log. */
export interface Summary extends Notes, Pick<Options, 'rules' | 'mode'> {
  id: string;
  /** What its replay claims. */
  result: Result;
  /** What playing it gave in this browser. A game from a file, a link or a backup has none until it is verified. */
  played?: Result;
  /** Practice in which no piece has been placed. It is stored only to be resumed, and is no replay. */
  unplayed?: boolean;
  /** Only while the game waits to be resumed. */
  unfinished?: Progress & { savedAt: number };
}

export function summaryOf(id: string, { replay, ...notes }: NotedReplay): Summary {
  return { ...notes, id, rules: replay.options.rules, mode: replay.options.mode, result: replay.result };
}

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export function newGameId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36).padStart(7, '0')).join('');
}
