import { type ReadonlySignal, signal } from '@preact/signals';
import { parse } from 'valibot';
import type { Fields } from '../engine/format.ts';
import { listenTo } from '../input/listen.ts';
import { readBySchema, type SchemaFormat } from './schema.ts';
import { reportStorageTrouble, type StorageTrouble, troubleOfWriting } from './trouble.ts';

/** Every field of its schema has a default, so an empty object parses to what a new user starts with. */
export type SavedFormat<T> = SchemaFormat<T> & {
  key: string;
  /** The value in the oldest version that holds it, which an older JF/So can then share. */
  write?(value: T): Fields;
};

/** A versioned value in localStorage. It is kept in memory when storage fails. */
export interface Saved<T> extends ReadonlySignal<T> {
  readonly format: SavedFormat<T>;
  /**
   * Applies `change` to what is stored now, so that another tab's changes are kept. Returns whether it was stored.
   * `discardIfFull` is for a large change, which in memory would keep every later one from fitting.
   */
  update(change: (value: T) => T, options?: { discardIfFull: boolean }): boolean;
  /** Reads it again, after another tab has written. */
  reload(): void;
}

export function writeBySchema<T>(format: SavedFormat<T>, value: T): Fields {
  return format.write?.(value) ?? { ...value, version: format.version };
}

function read<T>(format: SavedFormat<T>, key: string): { value: T } | { trouble: StorageTrouble } | null {
  try {
    const text = localStorage.getItem(key);
    if (text === null) return null;
    const reading = readBySchema(format, JSON.parse(text));
    return reading.fault ? { trouble: reading.fault === 'newer' ? 'newer' : 'unreadable' } : reading;
  } catch (error) {
    return { trouble: error instanceof SyntaxError ? 'unreadable' : 'blocked' };
  }
}

/** What cannot be read is never written over: changes go under a spare key. */
export function openSaved<T>(format: SavedFormat<T>, onTrouble: (trouble: StorageTrouble) => void): Saved<T> {
  const current = signal(parse(format.schema, {}));
  /** Changes that a failed write has left in memory only. They go on top of whatever is stored. */
  let unwritten: ((value: T) => T)[] = [];

  function locate(): { key: string | null; stored?: T } {
    const main = read(format, format.key);
    if (!main || 'value' in main) return { key: format.key, stored: main?.value };
    const spareKey = `${format.key}.spare`;
    const spare = read(format, spareKey);
    if (spare && 'value' in spare) return { key: spareKey, stored: spare.value };
    onTrouble(main.trouble);
    return { key: spare ? null : spareKey };
  }

  function latest(stored: T | undefined): T {
    return stored === undefined ? current.value : unwritten.reduce<T>((value, change) => change(value), stored);
  }

  function reload(): void {
    const value = latest(locate().stored);
    // A component that reloads as it renders would otherwise render without end.
    if (JSON.stringify(value) !== JSON.stringify(current.peek())) current.value = value;
  }

  reload();
  return Object.assign(current, {
    format,
    reload,
    update(change: (value: T) => T, { discardIfFull = false } = {}) {
      const { key, stored } = locate();
      const value = change(latest(stored));
      let isStored = key !== null;
      try {
        if (key) localStorage.setItem(key, JSON.stringify(writeBySchema(format, value)));
        unwritten = [];
      } catch (error) {
        const trouble = troubleOfWriting(error);
        if (trouble === 'full' && discardIfFull) return false;
        unwritten.push(change);
        onTrouble(trouble);
        isStored = false;
      }
      current.value = value;
      return isStored;
    },
  });
}

/** Takes in what an older JF/So in another tab put under the spare key, as it could not read the main one. */
export function mergeSpare<T>(saved: Saved<T>, merge: (mine: T, theirs: T) => T): void {
  const { format } = saved;
  const [main, spare] = [read(format, format.key), read(format, `${format.key}.spare`)];
  if (!main || !spare || !('value' in main && 'value' in spare)) return;
  const isMerged = saved.update((mine) => merge(mine, spare.value), { discardIfFull: true });
  if (isMerged) localStorage.removeItem(`${format.key}.spare`);
}

/** Opens a stored value for the life of the tab. It reports its troubles, and follows other tabs' changes. */
export function openShared<T>(format: SavedFormat<T>): Saved<T> {
  const saved = openSaved(format, reportStorageTrouble);
  listenTo(window, { storage: ({ key }) => key?.startsWith(format.key) && saved.reload() });
  return saved;
}

/** Opens it once a tab, so that a change that could not be stored stays in memory from page to page. */
export function onFirstUse<T>(format: SavedFormat<T>, merge?: (mine: T, theirs: T) => T): () => Saved<T> {
  let saved: Saved<T> | undefined;
  return () => {
    if (saved) return saved;
    saved = openShared(format);
    if (merge) mergeSpare(saved, merge);
    return saved;
  };
}
