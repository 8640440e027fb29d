import { parse } from 'valibot';
import { decodeText } from '../engine/decode-text.ts';
import { type Fields, type Format, isRecord, type Reading, readFormat } from '../engine/format.ts';
import { ReplayError } from '../engine/replay/error.ts';
import type { Job } from '../engine/replay/job.ts';
import { decodePictures, type Pictures, toBase64 } from '../shader/pictures.ts';
import { parseJsonFile } from './json-file.ts';
import { isSame } from './merges.ts';
import { isMatch, type Recording } from './replays/game.ts';
import { checkLogs, recordingOfFileValue } from './replays/recording-file.ts';
import { checkSize, fileValueOf, MEGABYTE } from './replays/replay-file.ts';
import { type Saved, writeBySchema } from './saved.ts';
import { readBySchema } from './schema.ts';

/** Each of its sections and replays has a version of its own. Version 2 added `pictures`, and matches among the replays. */
const BACKUP_FORMAT: Format<{ saved: Fields; replays: Fields[]; pictures: Pictures }> = {
  name: 'jfso-backup',
  version: 2,
  schema({ saved, replays, pictures }) {
    if (isRecord(saved) && Array.isArray(replays)) return { saved, replays, pictures: decodePictures(pictures) };
    throw new ReplayError('damaged', 'The backup is damaged: it lacks "saved" or "replays".');
  },
};
/** Just under the longest string that a browser can make. */
export const MAX_BACKUP_BYTES = 500 * MEGABYTE;
/** A game takes about ninety, so this is some 50,000 games. */
const MAX_BACKUP_TOKENS = 5_000_000;
const SNIFFED_BYTES = 4 * MEGABYTE;

/** What became of one of a backup's values. */
export interface Merged {
  key: string;
  /** `unchanged`: it held nothing to take. `unknown`: this JF/So has no such value. */
  outcome: 'restored' | 'unchanged' | 'not-stored' | 'unknown';
  /** The path to each part that gave way to what is here. An empty path is the whole value. */
  kept: string[][];
}

/** A value in localStorage that a backup carries. */
export interface Section {
  readonly key: string;
  read(): object;
  /** Checks a backup's value, and returns the way to merge it in. */
  prepare(value: unknown): () => Merged;
}

/** A backup that has been checked whole. Nothing is stored yet. */
export interface Backup {
  games: Recording[];
  merges: (() => Merged)[];
  pictures: Pictures;
}

function valueOrThrow<T>(reading: Reading<T>, what: string, stored: unknown, newest: number): T {
  if (!reading.fault) return reading.value;
  const { fault, cause } = reading;
  if (cause instanceof ReplayError) throw cause;
  if (fault === 'other-format') throw new ReplayError('not-replay', 'This is not a JF/So replay or backup.');
  if (fault === 'newer') {
    const versions = `is version ${(stored as Fields).version}, and this one reads ${newest}`;
    throw new ReplayError('newer', `The backup is from a newer JF/So: ${what} ${versions}.`);
  }
  const problem = fault === 'damaged' ? 'cannot be read' : 'has no valid "version"';
  throw new ReplayError('damaged', `The backup is damaged: ${what} ${problem}.`);
}

/** `merge` must keep all of `mine`. `keptIn` names what of `theirs` it left out. */
export function sectionOf<T extends object>(
  saved: Saved<T>,
  merge: (mine: T, theirs: T) => T,
  keptIn: (merged: T, theirs: T) => string[][] = () => [],
): Section {
  const { key, version } = saved.format;
  return {
    key,
    read: () => writeBySchema(saved.format, saved.value),
    prepare(value) {
      const theirs = valueOrThrow(readBySchema(saved.format, value), `"${key}"`, value, version);
      return () => {
        let merged = theirs;
        let isChanged = false;
        function change(mine: T): T {
          merged = merge(mine, theirs);
          isChanged = !isSame(merged, mine);
          return merged;
        }
        const isStored = saved.update(change, { discardIfFull: true });
        const isLost = !isStored && !isSame(merged, parse(saved.format.schema, {}));
        return {
          key,
          kept: keptIn(merged, theirs),
          outcome: isLost ? 'not-stored' : isChanged ? 'restored' : 'unchanged',
        };
      };
    },
  };
}

/** One game to a line. It is gathered as blobs, so the whole file is never a string. */
export async function writeBackup(
  sections: readonly Pick<Section, 'key' | 'read'>[],
  batches: AsyncIterable<Recording[]> | Recording[][],
  pictures: Pictures = new Map(),
): Promise<Blob> {
  const saved = JSON.stringify(Object.fromEntries(sections.map(({ key, read }) => [key, read()])));
  const parts: BlobPart[] = [];
  let version = pictures.size > 0 ? 2 : 1;
  let separator = '\n';
  for await (const games of batches) {
    if (games.length === 0) continue;
    if (games.some(isMatch)) version = 2;
    const lines = games.map((game) =>
      JSON.stringify({ ...fileValueOf(game), imported: game.imported, unfair: game.unfair }),
    );
    parts.push(new Blob([separator, lines.join(',\n')]));
    separator = ',\n';
  }
  const pictureLines = [...pictures].map(
    ([id, bytes], index) => new Blob([`${index > 0 ? ',' : ''}\n"${id}":"${toBase64(bytes)}"`]),
  );
  const ending = pictures.size > 0 ? ['\n],\n"pictures":{', ...pictureLines, '\n}}\n'] : ['\n]}\n'];
  const beginning = `{"format":"${BACKUP_FORMAT.name}","version":${version},\n"saved":${saved},\n"replays":[`;
  const file = new Blob([beginning, ...parts, ...ending], { type: 'application/json' });
  checkSize(file.size, MAX_BACKUP_BYTES);
  return file;
}

/** Looks only at the file's beginning, so that a huge file of another kind is never read. */
export async function isBackup(file: Blob): Promise<boolean> {
  return decodeText(new Uint8Array(await file.slice(0, SNIFFED_BYTES).arrayBuffer())).includes(
    `"${BACKUP_FORMAT.name}"`,
  );
}

export function* readBackup(bytes: Uint8Array, sections: readonly Section[]): Job<Backup> {
  const value = parseJsonFile(bytes, MAX_BACKUP_TOKENS);
  const { saved, replays, pictures } = valueOrThrow(
    readFormat(BACKUP_FORMAT, value),
    'it',
    value,
    BACKUP_FORMAT.version,
  );
  const merges = sections.flatMap(({ key, prepare }) => (key in saved ? prepare(saved[key]) : []));
  for (const key of Object.keys(saved)) {
    if (!sections.some((section) => section.key === key)) merges.push(() => ({ key, outcome: 'unknown', kept: [] }));
  }
  const games: Recording[] = [];
  for (const entry of replays) {
    try {
      const game: Recording = { ...recordingOfFileValue(entry), imported: entry.imported !== false };
      if (entry.unfair === true) game.unfair = true;
      for (const _ of checkLogs([game])) yield games.length / replays.length;
      games.push(game);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      const detail = { ...error.detail, game: games.length + 1 };
      throw new ReplayError(error.fault, `Game ${detail.game} of the backup cannot be read. ${error.message}`, detail);
    }
    yield games.length / replays.length;
  }
  return { games, merges, pictures };
}
