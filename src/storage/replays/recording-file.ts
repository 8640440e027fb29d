import { isRecord } from '../../engine/format.ts';
import { MATCH_FORMAT, readMatchLog } from '../../engine/match/replay.ts';
import type { Job } from '../../engine/replay/job.ts';
import { readLog } from '../../engine/replay/log-codec.ts';
import { isMatch, type Recording } from './game.ts';
import { matchOfFileValue } from './match-file.ts';
import { gameOfFileValue, parseReplayFile } from './replay-file.ts';

const STEP_ENTRIES = 4096;

export function recordingOfFileValue(value: unknown): Recording {
  return isRecord(value) && value.format === MATCH_FORMAT.name ? matchOfFileValue(value) : gameOfFileValue(value);
}

export function readRecordingFile(bytes: Uint8Array): Recording {
  return recordingOfFileValue(parseReplayFile(bytes));
}

/** Reads every log to its end, and so throws if one is truncated or damaged, far sooner than playing it would. */
export function* checkLogs(games: readonly Recording[]): Job<void> {
  let count = 0;
  for (const [index, game] of games.entries()) {
    const entries = isMatch(game) ? readMatchLog(game.replay) : readLog(game.replay.log);
    for (const _ of entries) if (++count % STEP_ENTRIES === 0) yield index / games.length;
  }
}
