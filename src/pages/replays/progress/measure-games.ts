import { ReplayError } from '../../../engine/replay/error.ts';
import type { Job } from '../../../engine/replay/job.ts';
import { readLog } from '../../../engine/replay/log-codec.ts';
import { playLog } from '../../../engine/replay/playback.ts';
import { startReplay } from '../../../engine/replay/replay.ts';
import { resultOf } from '../../../engine/snapshot.ts';
import { trackStats } from '../../../engine/stats/stats.ts';
import { runInSlices } from '../../../session/slices.ts';
import { maxRecordLevel } from '../../../storage/records.ts';
import { reportDatabaseError } from '../../../storage/replays/database.ts';
import { isMatch, type Recording } from '../../../storage/replays/game.ts';
import { type Finding, readGames, saveFindings } from '../../../storage/replays/library.ts';
import { type ListedGame, listed } from '../listed-games.ts';

/** Leaves out those that cannot be played. */
function* playEach(ids: readonly string[], games: readonly (Recording | null)[]): Job<Finding[]> {
  const findings: Finding[] = [];
  for (const [index, game] of games.entries()) {
    if (!game || isMatch(game)) continue;
    const { log, result, options } = game.replay;
    const world = startReplay(game.replay);
    const stats = trackStats(world);
    try {
      yield* playLog(world, readLog(log), result.time);
    } catch (error) {
      if (error instanceof ReplayError) continue;
      throw error;
    }
    // The one condition of a record that a replay itself shows.
    const unfair = options.level > maxRecordLevel(world.rules) && { unfair: true as const };
    const found = { played: resultOf(world), stats: { keys: stats.keys, faults: stats.faults }, ...unfair };
    findings.push({ id: ids[index], claimed: result, found });
    yield index / games.length;
  }
  return findings;
}

/**
 * Plays through games that were stored with no count of keys and faults, and stores the counts, so that each is played
 * only once. Rejects only if it is stopped.
 */
export async function measureGames(rows: readonly ListedGame[], stop: AbortSignal): Promise<ListedGame[]> {
  const ids = rows.map(({ id }) => id);
  const games: (Recording | null)[] = [];
  try {
    for await (const batch of readGames(ids)) games.push(...batch);
  } catch (error) {
    reportDatabaseError(error);
  }
  const findings = await runInSlices(playEach(ids, games), () => stop.throwIfAborted());
  await saveFindings(findings).catch(reportDatabaseError);
  return rows.map((row) => {
    const finding = findings.find(({ id }) => id === row.id);
    return finding
      ? listed({ ...row, result: finding.claimed, ...finding.found }, true)
      : { ...row, check: 'unplayable' };
  });
}
