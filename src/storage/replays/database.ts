import { type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction, openDB } from 'idb';
import { checkReplay, type Replay } from '../../engine/replay/replay.ts';
import { reportStorageTrouble, troubleOfWriting } from '../trouble.ts';
import type { Summary } from './game.ts';

/** A log is stored in pages of this many characters, so that saving a piece writes only the last. */
export const PAGE_CHARS = 4096;
/** In `parts`, a game's log pages count from 0, and the rest of its replay has this number. */
const HEADER_PART = -1;

/** Step n takes the stores and their rows from version n to n + 1. A new database runs every step. */
export const UPGRADES: ((transaction: IDBPTransaction<unknown, string[], 'versionchange'>) => unknown)[] = [
  ({ db }) => {
    const summaries = db.createObjectStore('summaries', { keyPath: 'id' });
    summaries.createIndex('unfinished', 'unfinished.savedAt');
    summaries.createIndex('result', ['result.time', 'result.score']);
    db.createObjectStore('parts');
  },
];

export interface Stores<Mode extends IDBTransactionMode = 'readwrite'> {
  summaries: IDBPObjectStore<unknown, string[], string, Mode>;
  parts: IDBPObjectStore<unknown, string[], string, Mode>;
  /** The requests that `transact` awaits, so that all writes can be sent in one task. */
  requests: Promise<unknown>[];
}

let opening: Promise<IDBPDatabase> | undefined;

function close(): void {
  opening?.then((database) => database.close());
  opening = undefined;
}

function open(): Promise<IDBPDatabase> {
  return openDB('jfso', UPGRADES.length, {
    async upgrade(_database, from, _to, transaction) {
      // A step that fails leaves the old version whole, and the opening rejects.
      transaction.done.catch(() => {});
      try {
        for (const step of UPGRADES.slice(from)) await step(transaction);
      } catch {
        transaction.abort();
      }
    },
    // A newer JF/So in another tab must not be kept waiting, and cleared site data closes the database too.
    blocking: close,
    terminated: close,
  });
}

/** Runs `work` in one transaction. Resolves once all of it is stored; if it fails, none of it is. */
export async function transact<T, Mode extends IDBTransactionMode>(
  mode: Mode,
  work: (stores: Stores<Mode>) => T | Promise<T>,
): Promise<T> {
  opening ??= open().catch((error) => {
    // The cause may pass, so the next use tries again.
    opening = undefined;
    throw error;
  });
  const transaction = (await opening).transaction(['summaries', 'parts'], mode);
  const [summaries, parts] = ['summaries', 'parts'].map((name) => transaction.objectStore(name));
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    const result = await work({ summaries, parts, requests });
    await Promise.all(requests);
    return result;
  } catch (error) {
    // Aborting rejects every request, and throws if the transaction has already ended.
    await Promise.allSettled([...requests, (async () => transaction.abort())()]);
    throw transaction.error ?? error;
  }
}

export function reportDatabaseError(error: unknown): void {
  const { name = '', fault } = (error ?? {}) as { name?: string; fault?: string };
  if (name === 'VersionError' || fault === 'newer') reportStorageTrouble('newer');
  else if (/^(NotFound|NotReadable|Unknown|Data|Replay)Error$/.test(name)) reportStorageTrouble('unreadable');
  else reportStorageTrouble(troubleOfWriting(error));
}

function partsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, HEADER_PART], [id, Infinity]);
}

export function dropGame({ summaries, parts, requests }: Stores, id: string): void {
  requests.push(summaries.delete(id));
  requests.push(parts.delete(partsOf(id)));
}

/** `replay.log` is the log from `firstPage` on: the pages before it are already stored. */
export function putGame({ summaries, parts, requests }: Stores, summary: Summary, replay: Replay, firstPage = 0): void {
  const { log, result: _, ...header } = replay;
  requests.push(summaries.put(summary));
  if (firstPage === 0) {
    // An undo makes the log shorter.
    requests.push(parts.delete(partsOf(summary.id)));
    requests.push(parts.put(header, [summary.id, HEADER_PART]));
  }
  for (let page = 0; page * PAGE_CHARS < log.length; page++) {
    requests.push(parts.put(log.slice(page * PAGE_CHARS, (page + 1) * PAGE_CHARS), [summary.id, firstPage + page]));
  }
}

/** A match is written once it has stopped, so it needs no pages: its whole replay is one part. */
export function putWhole({ summaries, parts, requests }: Stores, summary: Summary, replay: object): void {
  requests.push(summaries.put(summary), parts.put(replay, [summary.id, HEADER_PART]));
}

export function getWhole({ parts }: Stores<IDBTransactionMode>, id: string): Promise<unknown> {
  return parts.get([id, HEADER_PART]);
}

/** Throws a ReplayError if the rows do not make a replay. */
export async function getReplay({ parts }: Stores<IDBTransactionMode>, { id, result }: Summary): Promise<Replay> {
  const [header, ...pages] = await parts.getAll(partsOf(id));
  return checkReplay({ ...header, result, log: pages.join('') });
}
