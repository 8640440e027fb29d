import { type IDBPDatabase, openDB } from 'idb';
import { type Pictures, pictureIdsIn } from '../../shader/pictures.ts';
import { reportStorageTrouble, troubleOfWriting } from '../trouble.ts';

/** A picture is stored before the draft that names it, so one that looks unused is given time. */
const UNUSED_MS = 7 * 24 * 3600 * 1000;
const UNDO_LOCK = 'jfso.pictures';
/** The values that name pictures. They are read as text, so that a spare or a newer version counts too. */
const LOOK_KEYS = ['jfso.look', 'jfso.looks', 'jfso.drafts'].flatMap((key) => [key, `${key}.spare`]);

/** Those that the database refused. They last as long as the tab. */
const unstored = new Map<string, Uint8Array<ArrayBuffer>>();

/** It is a database of its own, as a new version of `jfso` would shut out an older JF/So in another tab. */
async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB('jfso-pictures', 1, {
    upgrade(created) {
      created.createObjectStore('files');
      created.createObjectStore('usedAt');
    },
  });
  return work(database).finally(() => database.close());
}

/** Returns whether they were stored. If not, the trouble is reported, and they stay in memory. */
export async function storePictures(pictures: Pictures): Promise<boolean> {
  if (pictures.size === 0) return true;
  try {
    await withDatabase((database) => {
      const transaction = database.transaction(['files', 'usedAt'], 'readwrite');
      const files = transaction.objectStore('files');
      const writes = [...pictures].flatMap(([id, bytes]) => [
        // A view would be stored with all of its buffer. What is there already is never replaced.
        files.getKey(id).then((known) => known ?? files.add(bytes.slice(), id)),
        transaction.objectStore('usedAt').put(Date.now(), id),
      ]);
      return Promise.all([transaction.done, ...writes]);
    });
    return true;
  } catch (error) {
    for (const [id, bytes] of pictures) unstored.set(id, bytes.slice());
    reportStorageTrouble(troubleOfWriting(error));
    return false;
  }
}

async function readPicture(id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  return unstored.get(id) ?? withDatabase((database) => database.get('files', id)).catch(() => undefined);
}

/** Null if it is not here. */
export async function loadPicture(id: string): Promise<Blob | null> {
  const bytes = await readPicture(id);
  return bytes ? new Blob([bytes]) : null;
}

/** Those that a text names, of all that are here. */
export async function picturesNamedIn(text: string): Promise<Pictures> {
  const pictures = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const id of pictureIdsIn(text)) {
    const bytes = await readPicture(id);
    if (bytes) pictures.set(id, bytes);
  }
  return pictures;
}

export function removeUnusedPictures(nowMs: number): Promise<void> {
  return withDatabase(async (database) => {
    const used = new Set(pictureIdsIn(LOOK_KEYS.map((key) => localStorage.getItem(key)).join()));
    const transaction = database.transaction(['files', 'usedAt'], 'readwrite');
    for await (const cursor of transaction.objectStore('usedAt')) {
      if (used.has(cursor.key as string)) await cursor.update(nowMs);
      else if (nowMs - cursor.value > UNUSED_MS)
        await Promise.all([cursor.delete(), transaction.objectStore('files').delete(cursor.key)]);
    }
    await transaction.done;
  });
}

let isHeld = false;

/**
 * Call before anything can be undone. It removes the unused pictures unless another tab could still need them,
 * and then keeps other tabs from doing so until this one closes. On plain HTTP there are no locks, and all are kept.
 */
export function holdPictures(): void {
  if (isHeld || !navigator.locks) return;
  isHeld = true;
  const removal = navigator.locks.request(UNDO_LOCK, { ifAvailable: true }, (lock) => {
    return lock && removeUnusedPictures(Date.now());
  });
  const hold = navigator.locks.request(UNDO_LOCK, { mode: 'shared' }, () => new Promise(() => {}));
  // Where storage is blocked, there is nothing to remove.
  Promise.allSettled([removal, hold]);
}
