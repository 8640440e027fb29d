import { createBot } from '../../../src/bot/bot.ts';
import type { GameOptions } from '../../../src/engine/options.ts';
import { runAtOnce } from '../../../src/engine/replay/job.ts';
import { readLog } from '../../../src/engine/replay/log-codec.ts';
import { type Replay, replayOf, startReplay } from '../../../src/engine/replay/replay.ts';
import { buildTimeline, type Timeline } from '../../../src/engine/replay/timeline.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { writeBackup } from '../../../src/storage/backup.ts';
import type { NotedReplay, Notes } from '../../../src/storage/replays/game.ts';

export const PLAYED_AT = Date.UTC(2026, 2, 1, 14, 5);
const RULES = ['modern', 'neon', 'classic'] as const;
const MODES = ['sprint', 'marathon', 'ultra', 'zen'] as const;

/** The player's own game, as the bot plays it for `timeMs`. */
export function recordedGame(options: GameOptions = {}, timeMs = 20_000, notes: Partial<Notes> = {}): NotedReplay {
  const world = startWorld({ rules: 'modern', ...options });
  createBot(world).playTo(timeMs);
  return { replay: replayOf(world), playedAt: PLAYED_AT, assisted: false, imported: false, ...notes };
}

/** So many short games, all different, of every rule set and mode, an hour apart. */
export function manyGames(count: number): NotedReplay[] {
  return Array.from({ length: count }, (_, seed) =>
    recordedGame({ seed, rules: RULES[seed % 3], mode: MODES[seed % 4] }, 1000 + (seed % 2000), {
      playedAt: PLAYED_AT - seed * 3_600_000,
    }),
  );
}

export function timelineOf(replay: Replay): Timeline {
  return runAtOnce(buildTimeline(startReplay(replay), readLog(replay.log), replay.result.time));
}

/** `saved` holds stored values by their keys. */
export async function backupOf(games: NotedReplay[], saved: Record<string, object> = {}): Promise<Buffer> {
  const sections = Object.entries(saved).map(([key, value]) => ({ key, read: () => value }));
  return Buffer.from(await (await writeBackup(sections, [games])).arrayBuffer());
}
