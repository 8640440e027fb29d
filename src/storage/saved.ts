import { type ReadonlySignal, signal } from '@preact/signals';
import { type GenericSchema, parse, safeParse } from 'valibot';

export type StorageTrouble = 'blocked' | 'full' | 'unreadable' | 'newer';

export interface Format<T> {
  key: string;
  version: number;
  /** Every field has a default, so an empty object parses to what a new user starts with. */
  schema: GenericSchema<unknown, T>;
}

/** A versioned value in localStorage. It goes on in memory when storage fails. */
export interface Saved<T> extends ReadonlySignal<T> {
  /** Applies `change` to what is stored now, so that another tab's changes are kept. */
  update(change: (value: T) => T): void;
  /** Reads it again, after another tab has written. */
  reload(): void;
}

type Reading<T> = { value: T } | { trouble: StorageTrouble } | null;

function read<T>({ version, schema }: Format<T>, key: string): Reading<T> {
  let text: string | null;
  try {
    text = localStorage.getItem(key);
  } catch {
    return { trouble: 'blocked' };
  }
  if (text === null) return null;
  try {
    const stored = JSON.parse(text);
    if (stored.version > version) return { trouble: 'newer' };
    const parsed = safeParse(schema, stored);
    return stored.version === version && parsed.success ? { value: parsed.output } : { trouble: 'unreadable' };
  } catch {
    return { trouble: 'unreadable' };
  }
}

export function troubleOfWriting(error: unknown): StorageTrouble {
  return (error as DOMException | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/** What cannot be read is never written over: the value lives on under a spare key. */
export function openSaved<T>(format: Format<T>, onTrouble: (trouble: StorageTrouble) => void): Saved<T> {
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
    current.value = latest(locate().stored);
  }

  reload();
  return Object.assign(current, {
    reload,
    update(change: (value: T) => T) {
      const { key, stored } = locate();
      const value = change(latest(stored));
      try {
        if (key) localStorage.setItem(key, JSON.stringify({ ...value, version: format.version }));
        unwritten = [];
      } catch (error) {
        unwritten.push(change);
        onTrouble(troubleOfWriting(error));
      }
      current.value = value;
    },
  });
}
