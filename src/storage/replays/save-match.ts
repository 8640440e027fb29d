import { matchReplayOf } from '../../engine/match/replay.ts';
import type { Round } from '../../engine/match/round.ts';
import { reportDatabaseError, transact } from './database.ts';
import { listedResultOf, type NotedMatch, newGameId, summaryOf } from './game.ts';
import { putRecording } from './library.ts';
import { MAX_NAME_CHARS } from './match-file.ts';
import { forgetUnstored, keepUnstored } from './unstored.ts';

export interface MatchNotes {
  /** By player. An empty one is shown as the player's number. */
  names: readonly string[];
  /** When the round began, in milliseconds since 1970. */
  playedAt: number;
  /** It was taken over from a replay. */
  assisted?: boolean;
  /** For a round that may be stored again from another page. */
  id?: string;
}

const idsByRound = new WeakMap<Round, string>();

/**
 * Stores a round as it now stands, finished or not, in place of any earlier state of it. Resolves to its id, for
 * `#/replays/ID`, or to null if no piece has locked. Never rejects: what the database refuses is kept in memory.
 */
export async function saveMatch(
  round: Round,
  { names, playedAt, assisted = false, id = idsByRound.get(round) ?? newGameId() }: MatchNotes,
): Promise<string | null> {
  const replay = matchReplayOf(round);
  if (replay.players.every(({ game }) => game.result.pieces === 0)) return null;
  idsByRound.set(round, id);
  const shortNames = replay.players.map((_, player) => (names[player] ?? '').slice(0, MAX_NAME_CHARS));
  const match: NotedMatch = { replay, names: shortNames, playedAt, assisted, imported: false };
  const summary = { ...summaryOf(id, match), played: listedResultOf(replay) };
  const store = (): Promise<void> => transact('readwrite', (stores) => putRecording(stores, summary, match));
  try {
    await store();
    forgetUnstored(id);
  } catch (error) {
    reportDatabaseError(error);
    keepUnstored({ summary, game: match, store });
  }
  return id;
}
