import { readLog } from '../../../engine/replay/log-codec.ts';
import { playLog } from '../../../engine/replay/playback.ts';
import { startReplay } from '../../../engine/replay/replay.ts';
import { runInSlices } from '../../../session/slices.ts';
import { getUnfinished } from '../../../storage/replays/unfinished.ts';
import type { GameToPlay } from '../played-game.ts';

/** Plays a stored game up to where it stopped. Call it with the game locked: until then, it may change. */
export async function readUnfinished(id: string): Promise<GameToPlay | null> {
  const stored = await getUnfinished(id);
  if (!stored) return null;
  const { log, result } = stored.replay;
  const world = startReplay(stored.replay);
  await runInSlices(playLog(world, readLog(log), result.time));
  return { ...stored.summary.unfinished, world, isAssisted: stored.summary.assisted };
}
