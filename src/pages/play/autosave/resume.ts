import { readLog } from '../../../engine/replay/log-codec.ts';
import { playLog } from '../../../engine/replay/playback.ts';
import { startReplay } from '../../../engine/replay/replay.ts';
import { runInSlices } from '../../../session/slices.ts';
import { getUnfinished } from '../../../storage/replays/unfinished.ts';
import { loadLazily } from '../../lazy.ts';
import type { GameToPlay } from '../played-game.ts';

/** Plays a stored game up to where it stopped. Call it with the game locked: until then, it may change. */
export async function readUnfinished(id: string): Promise<GameToPlay | null> {
  const stored = await getUnfinished(id);
  if (!stored) return null;
  const { log, result } = stored.replay;
  const world = startReplay(stored.replay);
  await runInSlices(playLog(world, readLog(log), result.time));
  const { unfinished, assisted } = stored.summary;
  const race =
    unfinished?.raced && (await loadLazily(() => import('../race/race.ts')))?.resumeRace(unfinished.raced, world);
  return { ...unfinished, world, isAssisted: assisted, race: await race };
}
