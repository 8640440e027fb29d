import type { Replay } from '../../engine/replay/replay.ts';
import { type StorageTrouble, troubleOfWriting } from '../saved.ts';
import type { Summary } from './game.ts';

const NAME = 'jfso';
const VERSION = 1;
const STORES = ['summaries', 'parts'];
/** A log is stored in pages of this many characters, so that saving a piece writes only the last. */
export const PAGE_CHARS = 4096;
/** In `parts`, a game's pages count from 0, and the rest of its replay stands before them. */
const HEADER_PART = -1;

export interface Stores {
  summaries: IDBObjectStore;
  parts: IDBObjectStore;
}

let opening: Promise<IDBDatabase> | undefined;

export function requested<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    const summaries = request.result.createObjectStore('summaries', { keyPath: 'id' });
    summaries.createIndex('unfinished', 'unfinished.savedAt');
    summaries.createIndex('result', ['result.time', 'result.score']);
    request.result.createObjectStore('parts');
  };
  const database = await requested(request);
  // A newer JF/So in another tab must not be kept waiting, and cleared site data closes the database too.
  database.onversionchange = database.onclose = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/** Runs `work` in one transaction. Resolves once all of it is stored; if it fails, none of it is. */
export async function transact<T>(mode: IDBTransactionMode, work: (stores: Stores) => T | Promise<T>): Promise<T> {
  opening ??= open();
  const transaction = (await opening).transaction(STORES, mode);
  const [summaries, parts] = STORES.map((name) => transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    const working = (async () => work({ summaries, parts }))();
    transaction.oncomplete = () => resolve(working);
    transaction.onabort = () => reject(transaction.error);
    working.catch((error) => {
      reject(transaction.error ?? error);
      try {
        transaction.abort();
      } catch {
        // It has already ended.
      }
    });
  });
}

export function troubleOfDatabase(error: unknown): StorageTrouble {
  const name = (error as Error | null)?.name ?? '';
  if (name === 'VersionError' || (error as { fault?: string } | null)?.fault === 'newer') return 'newer';
  return /^(NotFound|NotReadable|Unknown|Data|Replay)Error$/.test(name) ? 'unreadable' : troubleOfWriting(error);
}

function partsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, HEADER_PART], [id, Infinity]);
}

export function dropGame({ summaries, parts }: Stores, id: string): void {
  summaries.delete(id);
  parts.delete(partsOf(id));
}

/** `replay.log` is the log from `firstPage` on: the pages before it are already stored. */
export function putGame({ summaries, parts }: Stores, summary: Summary, replay: Replay, firstPage = 0): void {
  const { log, result: _, ...header } = replay;
  summaries.put(summary);
  if (firstPage === 0) {
    // An undo makes the log shorter.
    parts.delete(partsOf(summary.id));
    parts.put(header, [summary.id, HEADER_PART]);
  }
  for (let page = 0; page * PAGE_CHARS < log.length; page++) {
    parts.put(log.slice(page * PAGE_CHARS, (page + 1) * PAGE_CHARS), [summary.id, firstPage + page]);
  }
}

/** The stored replay, still to be checked. */
export async function getReplay({ parts }: Stores, { id, result }: Summary): Promise<unknown> {
  const [header, ...pages] = await requested(parts.getAll(partsOf(id)));
  return { ...header, result, log: pages.join('') };
}
