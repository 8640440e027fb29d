import type { Options } from '../../../engine/options.ts';
import { readLog } from '../../../engine/replay/log-codec.ts';
import { startReplay } from '../../../engine/replay/replay.ts';
import { buildTimeline, type Timeline } from '../../../engine/replay/timeline.ts';
import { isTimed } from '../../../engine/rules/modes.ts';
import { runInSlices } from '../../../session/slices.ts';
import { type Best, type Category, withBest } from '../../../storage/records.ts';
import { reportDatabaseError } from '../../../storage/replays/database.ts';
import { findGame } from '../../../storage/replays/find-game.ts';
import { isBest, isMatch } from '../../../storage/replays/game.ts';
import { listByTime } from '../../../storage/replays/library.ts';
import { checkLogs } from '../../../storage/replays/recording-file.ts';
import { unstoredGames } from '../../../storage/replays/unstored.ts';
import { raceText } from '../../../text/race.ts';
import { replaysText } from '../../../text/replays.ts';
import { type Split, watchSplits } from './splits.ts';

/** A replay that has been played through, to be raced or compared with. */
export interface Rival {
  /** What follows `#/replays` in its address. */
  readonly source: string;
  readonly options: Options;
  readonly revision: number;
  readonly playedAt: number;
  readonly timeline: Timeline;
  readonly splits: readonly Split[];
}

/** What follows `#/replays` in a pasted link, which may have a message around it. Throws if there is no link. */
export function sourceIn(text: string): string {
  const [, source] = /#\/replays(\/(?:link|match)\/.*|\/[\da-z]+)/is.exec(text) ?? [];
  if (!source) throw new Error(raceText.value.notLink);
  return source;
}

/** Rejects with an error that says what is wrong. `onProgress` may throw to abandon it. */
export async function readRival(source: string, onProgress?: (done: number) => void): Promise<Rival> {
  const { game } = await findGame(source);
  if (!game) throw new Error(replaysText.value.missing);
  if (isMatch(game)) throw new Error(raceText.value.isMatch);
  await runInSlices(checkLogs([game]));
  const { replay, playedAt } = game;
  const world = startReplay(replay);
  const splits: Split[] = [];
  watchSplits(world, (split) => splits.push(split));
  const timeline = await runInSlices(buildTimeline(world, readLog(replay.log), replay.result.time), onProgress);
  return { source, options: world.options, revision: replay.revision, playedAt, timeline, splits };
}

/** The id of the game that set a record. One with no clock may have gone on after its last point. */
async function findBest(category: Category, best: Best): Promise<string | undefined> {
  const record = withBest({ bests: {} }, category, best);
  const stored = await listByTime(best.time, isTimed(category.mode) ? best.time : Infinity).catch(reportDatabaseError);
  const unstored = [...unstoredGames.peek().values()].map(({ summary }) => summary);
  return [...(stored ?? []), ...unstored].find((game) => isBest(record, game))?.id;
}

/** Kept, as every restart asks for it again. */
let lastBest: { key: string; rival: Promise<Rival> } | undefined;

/** Resolves to null if the record's replay is no longer here, or cannot be read. */
export async function readBest(category: Category, best: Best): Promise<Rival | null> {
  const id = await findBest(category, best);
  if (!id) return null;
  // A marathon that set its record and then went on has the same id.
  const key = `${id} ${best.playedAt}`;
  if (lastBest?.key !== key) lastBest = { key, rival: readRival(`/${id}`) };
  return lastBest.rival.catch(() => null);
}
