import { signal } from '@preact/signals';
import { reportDatabaseError } from './database.ts';
import type { Recording, Summary } from './game.ts';

const RETRY_MS = 10_000;

export interface UnstoredGame {
  summary: Summary;
  game: Recording;
  store(): Promise<unknown>;
}

/** By id, the games of this visit that the database has refused. They can be listed, watched and backed up. */
export const unstoredGames = signal<ReadonlyMap<string, UnstoredGame>>(new Map());

let retry: ReturnType<typeof setTimeout> | undefined;
let storing: Promise<void> | undefined;

function retryLater(): void {
  clearTimeout(retry);
  if (unstoredGames.peek().size > 0) retry = setTimeout(storeUnstored, RETRY_MS);
}

/** Keeps a game in memory, in place of an older state of it, until it can be stored. */
export function keepUnstored(unstored: UnstoredGame): void {
  unstoredGames.value = new Map(unstoredGames.peek()).set(unstored.summary.id, unstored);
  retryLater();
}

export function forgetUnstored(id: string): void {
  if (!unstoredGames.peek().has(id)) return;
  unstoredGames.value = new Map([...unstoredGames.peek()].filter(([other]) => other !== id));
  retryLater();
}

async function storeEach(): Promise<void> {
  for (const id of unstoredGames.peek().keys()) {
    const unstored = unstoredGames.peek().get(id);
    await unstored?.store();
    if (unstoredGames.peek().get(id) === unstored) forgetUnstored(id);
  }
}

/** Stops at the first that is refused again. Never rejects. */
export function storeUnstored(): Promise<void> {
  storing ??= storeEach()
    .catch(reportDatabaseError)
    .finally(() => {
      storing = undefined;
      retryLater();
    });
  return storing;
}
