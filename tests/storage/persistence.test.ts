import { afterEach, expect, test, vi } from 'vitest';
import { requestPersistence } from '../../src/storage/persistence.ts';
import { stubLocalStorage } from './local-storage.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each([
  [{ persist: async () => true }, 'granted'],
  [{ persist: async () => false }, 'refused'],
  [undefined, 'refused'],
])('a browser is asked once in 14 days (%#)', async (storage, answer) => {
  stubLocalStorage();
  vi.stubGlobal('navigator', { storage });
  const answers = [];
  for (const day of [1, 1, 14, 15]) {
    vi.setSystemTime(Date.UTC(2026, 0, day));
    answers.push(await requestPersistence());
  }
  expect(answers).toEqual([answer, 'not-asked', 'not-asked', answer]);
});

test('it is not asked where that could not be remembered', async () => {
  stubLocalStorage(0);
  expect(await requestPersistence()).toBe('not-asked');
});
