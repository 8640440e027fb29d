import * as v from 'valibot';
import { openSaved, type SavedFormat } from './saved.ts';

const ASK_AGAIN_MS = 14 * 24 * 3_600_000;

const PERSISTENCE_FORMAT: SavedFormat<{ askedAt: number }> = {
  key: 'jfso.persistence',
  version: 1,
  schema: v.object({ askedAt: v.optional(v.number(), 0) }),
};

/** Asks the browser never to evict what is stored, unless it was asked lately. Firefox prompts the user. */
export async function requestPersistence(): Promise<'granted' | 'refused' | 'not-asked'> {
  const saved = openSaved(PERSISTENCE_FORMAT, () => {});
  const isDue = Math.abs(Date.now() - saved.value.askedAt) >= ASK_AGAIN_MS;
  // Where the date cannot be stored, it would be asked at every visit.
  if (!isDue || !saved.update(() => ({ askedAt: Date.now() }))) return 'not-asked';
  // Plain HTTP has no `navigator.storage`.
  return (await navigator.storage?.persist().catch(() => false)) ? 'granted' : 'refused';
}
