import type { Replay } from '../../engine/replay/replay.ts';
import { dropGame, getReplay, putGame, transact } from './database.ts';
import type { Summary } from './game.ts';

/** A game that ended before its first piece, or practice before a piece of its own, is not. */
export function isWorthKeeping({ unfinished, unplayed, result }: Summary): boolean {
  return unfinished !== undefined || (result.pieces > 0 && !unplayed);
}

/**
 * Stores a game in play, whose `replay.log` starts at `firstPage`. One that is not worth keeping is deleted.
 * Resolves to false if the earlier pages are gone: deleted in another tab, or with the site's data.
 */
export function saveProgress(summary: Summary, replay: Replay, firstPage: number): Promise<boolean> {
  return transact('readwrite', async (stores) => {
    const earlierPages = stores.parts.count([summary.id, firstPage - 1]);
    stores.requests.push(earlierPages);
    if (isWorthKeeping(summary)) putGame(stores, summary, replay, firstPage);
    else dropGame(stores, summary.id);
    // Left to commit by itself, it would wait for a page that may be closing.
    stores.parts.transaction.commit();
    return (await earlierPages) > 0 || firstPage === 0;
  });
}

/** The last saved comes first. */
export function listUnfinished(): Promise<Summary[]> {
  return transact('readonly', async ({ summaries }) => (await summaries.index('unfinished').getAll()).reverse());
}

/** Resolves to undefined if the game has been finished or deleted since it was listed. */
export function getUnfinished(id: string): Promise<{ summary: Summary; replay: Replay } | undefined> {
  return transact('readonly', async (stores) => {
    const summary: Summary | undefined = await stores.summaries.get(id);
    return summary?.unfinished && { summary, replay: await getReplay(stores, summary) };
  });
}

/** The game stays as a replay, if it was played, and is no longer offered back. */
export async function markFinished(summary: Summary): Promise<void> {
  await transact('readwrite', (stores) => {
    if (summary.unplayed) dropGame(stores, summary.id);
    else stores.requests.push(stores.summaries.put({ ...summary, unfinished: undefined }));
  });
}
