import { transact } from './replays/database.ts';
import type { Saved } from './saved.ts';
import { initialHandling, type Settings } from './settings.ts';

const KEY_PREFIX = 'jfso.';

async function hasStoredAnything(): Promise<boolean> {
  try {
    if (Object.keys(localStorage).some((key) => key.startsWith(KEY_PREFIX))) return true;
  } catch {
    return false; // Storage is blocked.
  }
  // Any visit makes the database, so it is the games that count. One that does not open may hold some.
  return transact('readonly', ({ summaries }) => summaries.count()).then(
    (games) => games > 0,
    () => true,
  );
}

/** Gives a browser that has stored nothing the default keys without Ctrl, and its handling. Call it before anything is stored. */
export async function setUpFirstVisit(settings: Saved<Settings>): Promise<void> {
  if (await hasStoredAnything()) return;
  const freeCtrl = true;
  settings.update((saved) => ({ ...saved, freeCtrl, handling: initialHandling({ freeCtrl }) }));
}
