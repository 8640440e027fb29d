import { ReplayError } from '../../engine/replay/error.ts';
import type { Job } from '../../engine/replay/job.ts';
import { readLog } from '../../engine/replay/log-codec.ts';
import { checkReplay, type Replay } from '../../engine/replay/replay.ts';
import type { Result } from '../../engine/snapshot.ts';
import { parseJsonFile } from '../json-file.ts';
import type { NotedReplay } from './game.ts';

export const MEGABYTE = 1_000_000;
/** The longest log, in UTF-16, with room to spare. */
export const MAX_REPLAY_BYTES = 20 * MEGABYTE;
/** The end of the year 9999. */
export const MAX_DATE_MS = 253_402_300_799_999;
const MAX_REPLAY_TOKENS = 10_000;
const STEP_ENTRIES = 4096;

export function checkSize(bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  const limit = { most: maxBytes / MEGABYTE, unit: 'megabytes' } as const;
  throw new ReplayError('too-large', `The file is too large: the limit is ${limit.most} MB.`, { limit });
}

export function dateOrZero(timeMs: number): number {
  return timeMs > 0 && timeMs <= MAX_DATE_MS ? timeMs : 0;
}

/** The JSON value of a game's file: its replay, and its notes before the long log. */
export function fileValueOf({ replay: { log, ...header }, playedAt, assisted }: NotedReplay): object {
  return { ...header, playedAt: playedAt > 0 ? new Date(playedAt).toISOString() : undefined, assisted, log };
}

/** The game in a file's JSON value, checked but for the inside of its log. */
export function gameOfFileValue(value: unknown): NotedReplay {
  const replay = checkReplay(value);
  const { playedAt, assisted = false } = value as Record<string, unknown>;
  if (typeof assisted !== 'boolean') {
    throw new ReplayError('damaged', 'The replay is damaged: "assisted" is neither true nor false.', {
      field: 'assisted',
    });
  }
  const { board, queue, held, gravity } = replay.options;
  const isSetUp = board.length > 0 || queue !== '' || held !== '' || !gravity;
  const timeMs = typeof playedAt === 'string' ? Date.parse(playedAt) : 0;
  return { replay, playedAt: dateOrZero(timeMs), assisted: assisted || isSetUp, imported: true };
}

export function writeReplayFile(game: NotedReplay): string {
  return `${JSON.stringify(fileValueOf(game), null, 2)}\n`;
}

export function readReplayFile(bytes: Uint8Array): NotedReplay {
  checkSize(bytes.length, MAX_REPLAY_BYTES);
  return gameOfFileValue(parseJsonFile(bytes, MAX_REPLAY_TOKENS));
}

/** Reads every log to its end, and so throws if one is truncated or damaged, far sooner than playing it would. */
export function* checkLogs(games: readonly NotedReplay[]): Job<void> {
  let count = 0;
  for (const [index, { replay }] of games.entries()) {
    for (const _ of readLog(replay.log)) if (++count % STEP_ENTRIES === 0) yield index / games.length;
  }
}

/** The fields in which playing a replay gave something other than it claims. */
export function mismatchesOf({ result }: Pick<Replay, 'result'>, played: Result): (keyof Result)[] {
  return (Object.keys(played) as (keyof Result)[]).filter((field) => played[field] !== result[field]);
}
