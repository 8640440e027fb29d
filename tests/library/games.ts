import { createBot } from '../../src/bot/bot.ts';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { startWorld } from '../../src/engine/start.ts';
import { readLog } from '../../src/engine/replay/log-codec.ts';
import { runAtOnce } from '../../src/library/slices.ts';
import { buildTimeline } from '../../src/library/timeline.ts';
import { writeBackup } from '../../src/library/backup.ts';

export const PLAYED_AT = Date.UTC(2026, 2, 1, 14, 5);
const RULES = ['modern', 'neon', 'classic'];
const MODES = ['sprint', 'marathon', 'ultra', 'zen'];

/** The player's own game, as the bot plays it for `timeMs`. */
export function recordedGame(options = {}, timeMs = 20_000, notes = {}) {
  const world = startWorld({ rules: 'modern', ...options });
  createBot(world).playTo(timeMs);
  return { replay: replayOf(world), playedAt: PLAYED_AT, assisted: false, imported: false, ...notes };
}

/** So many games, all different, of every rule set and mode, an hour apart. */
export function manyGames(count, timeMs = 3000) {
  return Array.from({ length: count }, (_, seed) =>
    recordedGame({ seed, rules: RULES[seed % 3], mode: MODES[seed % 4] }, timeMs + seed, {
      playedAt: PLAYED_AT - seed * 3_600_000,
    }),
  );
}

export const timelineOf = ({ options, log, result }) => runAtOnce(buildTimeline(options, readLog(log), result.time));

export async function backupOf(games, saved = {}) {
  const sections = Object.entries(saved).map(([key, value]) => ({ key, read: () => value }));
  return Buffer.from(await (await writeBackup(sections, [games])).arrayBuffer());
}
