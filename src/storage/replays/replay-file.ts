import type { Fields } from '../../engine/format.ts';
import type { WrittenOptions } from '../../engine/options.ts';
import { ReplayError } from '../../engine/replay/error.ts';
import { checkReplay, damaged, type Replay } from '../../engine/replay/replay.ts';
import type { Result } from '../../engine/snapshot.ts';
import { parseJsonFile } from '../json-file.ts';
import { isMatch, type NotedReplay, type Notes, type Recording } from './game.ts';

export const MEGABYTE = 1_000_000;
/** The longest log, in UTF-16, with room to spare. */
export const MAX_REPLAY_BYTES = 20 * MEGABYTE;
/** The end of the year 9999. */
export const MAX_DATE_MS = 253_402_300_799_999;
const MAX_REPLAY_TOKENS = 10_000;

export function checkSize(bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  const limit = { most: maxBytes / MEGABYTE, unit: 'megabytes' } as const;
  throw new ReplayError('too-large', `The file is too large: the limit is ${limit.most} MB.`, { limit });
}

export function dateOrZero(timeMs: number): number {
  return timeMs > 0 && timeMs <= MAX_DATE_MS ? timeMs : 0;
}

/** The JSON value of a game's or a match's file: its replay, and its notes before what is long. */
export function fileValueOf(game: Recording): object {
  const { playedAt, assisted } = game;
  const notes = { playedAt: playedAt > 0 ? new Date(playedAt).toISOString() : undefined, assisted };
  if (isMatch(game)) {
    const { players, order, ...header } = game.replay;
    return { ...header, ...notes, names: game.names, players, order };
  }
  const { log, ...header } = game.replay;
  return { ...header, ...notes, log };
}

/** A set-up in any of the `options` makes it assisted, whatever the file says. */
export function notesOfFileValue({ playedAt, assisted = false }: Fields, options: readonly WrittenOptions[]): Notes {
  if (typeof assisted !== 'boolean') damaged('"assisted" is neither true nor false', 'assisted');
  const isSetUp = options.some(({ board, queue, held, gravity }) => board.length > 0 || queue || held || !gravity);
  const timeMs = typeof playedAt === 'string' ? Date.parse(playedAt) : 0;
  return { playedAt: dateOrZero(timeMs), assisted: assisted || isSetUp, imported: true };
}

/** The game in a file's JSON value, checked but for the inside of its log. */
export function gameOfFileValue(value: unknown): NotedReplay {
  const replay = checkReplay(value);
  return { replay, ...notesOfFileValue(value as Fields, [replay.options]) };
}

export function writeReplayFile(game: Recording): string {
  return `${JSON.stringify(fileValueOf(game), null, 2)}\n`;
}

export function parseReplayFile(bytes: Uint8Array): unknown {
  checkSize(bytes.length, MAX_REPLAY_BYTES);
  return parseJsonFile(bytes, MAX_REPLAY_TOKENS);
}

export function readReplayFile(bytes: Uint8Array): NotedReplay {
  return gameOfFileValue(parseReplayFile(bytes));
}

/** The fields in which playing a replay gave something other than it claims. */
export function mismatchesOf({ result }: Pick<Replay, 'result'>, played: Result): (keyof Result)[] {
  return (Object.keys(played) as (keyof Result)[]).filter((field) => played[field] !== result[field]);
}
