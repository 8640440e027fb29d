import { vi } from 'vitest';

/** A localStorage that holds up to `room` characters a value. */
export function stubLocalStorage(room = Infinity) {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (text.length > room) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  });
  return items;
}
