import { matchReplayOf, playMatchLog, startMatchReplay } from '../../engine/match/replay.ts';
import { ReplayError } from '../../engine/replay/error.ts';
import { readLog } from '../../engine/replay/log-codec.ts';
import { playLog } from '../../engine/replay/playback.ts';
import { startReplay } from '../../engine/replay/replay.ts';
import { resultOf } from '../../engine/snapshot.ts';
import { runInSlices } from '../../session/slices.ts';
import { reportDatabaseError } from '../../storage/replays/database.ts';
import {
  isMatch,
  type ListedResult,
  listedResultOf,
  type Recording,
  type Summary,
} from '../../storage/replays/game.ts';
import { deleteGames, listGames, readGame, saveFindings } from '../../storage/replays/library.ts';
import { mismatchesOf } from '../../storage/replays/replay-file.ts';
import { forgetUnstored, storeUnstored, unstoredGames } from '../../storage/replays/unstored.ts';
import { reportStorageTrouble } from '../../storage/trouble.ts';

/** A row of the list. Its `result` is what playing it gave, and is only a claim while `pending` or `unplayable`. */
export interface ListedGame extends Summary {
  check: 'pending' | 'unplayable' | 'verified' | 'mismatch';
  isStored: boolean;
}

export function listed(summary: Summary, isStored: boolean): ListedGame {
  const { played } = summary;
  if (!played) return { ...summary, isStored, check: 'pending' };
  return {
    ...summary,
    isStored,
    result: played,
    check: mismatchesOf(summary, played).length > 0 ? 'mismatch' : 'verified',
  };
}

export function isClaim({ check }: ListedGame): boolean {
  return check === 'pending' || check === 'unplayable';
}

async function readSummaries(): Promise<Summary[]> {
  try {
    const { summaries, unreadable } = await listGames();
    if (unreadable > 0) reportStorageTrouble('unreadable');
    return summaries;
  } catch (error) {
    reportDatabaseError(error);
    return [];
  }
}

/** The stored games and those in memory, newest first. Never rejects. */
export async function readListedGames(): Promise<ListedGame[]> {
  await storeUnstored();
  const unstored = unstoredGames.peek();
  const stored = (await readSummaries()).filter(({ id }) => !unstored.has(id));
  return [
    ...[...unstored.values()].map(({ summary }) => listed(summary, false)),
    ...stored.map((summary) => listed(summary, true)),
  ].sort((a, b) => b.playedAt - a.playedAt);
}

/** Resolves to null if there is no such game. */
export async function readListedGame(id: string): Promise<Recording | null> {
  return unstoredGames.peek().get(id)?.game ?? readGame(id);
}

/** One that is in memory may have an earlier state in the database. */
export function deleteListedGames(games: readonly ListedGame[], onProgress?: (count: number) => void): Promise<void> {
  const ids = games.map(({ id }) => id);
  for (const id of ids) forgetUnstored(id);
  return deleteGames(ids, onProgress);
}

async function playThrough(game: Recording, stop?: AbortSignal): Promise<ListedResult> {
  if (isMatch(game)) {
    const round = startMatchReplay(game.replay);
    await runInSlices(playMatchLog(round, game.replay), () => stop?.throwIfAborted());
    return listedResultOf(matchReplayOf(round));
  }
  const { replay } = game;
  const world = startReplay(replay);
  await runInSlices(playLog(world, readLog(replay.log), replay.result.time), () => stop?.throwIfAborted());
  return resultOf(world);
}

/** Plays a game through, and stores what that gave. Rejects only if it is stopped. */
export async function verifyGame(row: ListedGame, stop?: AbortSignal): Promise<ListedGame> {
  try {
    const game = await readListedGame(row.id);
    if (!game) return { ...row, check: 'unplayable' };
    const played = await playThrough(game, stop);
    const claimed = listedResultOf(game.replay);
    await saveFindings([{ id: row.id, claimed, found: { played } }]).catch(reportDatabaseError);
    return listed({ ...row, result: claimed, played }, row.isStored);
  } catch (error) {
    stop?.throwIfAborted();
    if (!(error instanceof ReplayError)) reportDatabaseError(error);
    return { ...row, check: 'unplayable' };
  }
}
