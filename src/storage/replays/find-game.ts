import { ReplayError } from '../../engine/replay/error.ts';
import { reportDatabaseError } from './database.ts';
import type { Recording } from './game.ts';
import { readGame } from './library.ts';
import { MATCH_LINK_ROUTE, readMatchLink } from './match-link.ts';
import { LINK_ROUTE, readReplayLink } from './replay-link.ts';
import { unstoredGames } from './unstored.ts';

/** Takes what follows `#/replays` in an address: a link's fields, or an id. Rejects with a ReplayError if it is bad. */
export async function findGame(rest: string): Promise<{ game: Recording | null; isStored: boolean }> {
  if (rest.toLowerCase().startsWith(LINK_ROUTE)) {
    return { game: readReplayLink(rest.slice(LINK_ROUTE.length)), isStored: false };
  }
  if (rest.toLowerCase().startsWith(MATCH_LINK_ROUTE)) {
    return { game: readMatchLink(rest.slice(MATCH_LINK_ROUTE.length)), isStored: false };
  }
  const id = rest.slice(1);
  const unstored = unstoredGames.peek().get(id);
  if (unstored) return { game: unstored.game, isStored: false };
  try {
    return { game: await readGame(id), isStored: true };
  } catch (error) {
    if (error instanceof ReplayError) throw error;
    reportDatabaseError(error);
    // Its last save may have failed in the meantime.
    return { game: unstoredGames.peek().get(id)?.game ?? null, isStored: false };
  }
}
