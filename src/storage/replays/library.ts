import * as v from 'valibot';
import { MODE_NAMES } from '../../engine/rules/modes.ts';
import { RULES_NAMES } from '../../engine/rules/rule-sets.ts';
import { dropGame, getReplay, putGame, type Stores, transact } from './database.ts';
import { type NotedReplay, newGameId, type Summary } from './game.ts';
import { MAX_DATE_MS } from './replay-file.ts';

/** The most that are read or written in one task, so that the page stays responsive. */
const SUMMARIES_AT_ONCE = 500;
const GAMES_AT_ONCE = 100;

const summarySchema = v.object({
  id: v.string(),
  rules: v.picklist(RULES_NAMES),
  mode: v.picklist(MODE_NAMES),
  playedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_DATE_MS)),
  assisted: v.boolean(),
  imported: v.boolean(),
  result: v.object({ phase: v.string(), time: v.number(), score: v.number(), lines: v.number(), pieces: v.number() }),
});

function isSummary(value: unknown): value is Summary {
  return v.is(summarySchema, value);
}

/** Every game, newest first. What cannot be read is counted, and left where it is. */
export async function listGames(): Promise<{ summaries: Summary[]; unreadable: number }> {
  const summaries: Summary[] = [];
  let unreadable = 0;
  await transact('readonly', async (stores) => {
    for (let after: IDBKeyRange | null = null; ; ) {
      const batch: Summary[] = await stores.summaries.getAll(after, SUMMARIES_AT_ONCE);
      const readable = batch.filter(isSummary);
      summaries.push(...readable);
      unreadable += batch.length - readable.length;
      if (batch.length < SUMMARIES_AT_ONCE) return;
      after = IDBKeyRange.lowerBound(batch[batch.length - 1].id, true);
    }
  });
  return { summaries: summaries.sort((a, b) => b.playedAt - a.playedAt), unreadable };
}

async function getGame(stores: Stores<IDBTransactionMode>, id: string): Promise<NotedReplay | null> {
  const summary = await stores.summaries.get(id);
  if (!isSummary(summary)) return null;
  const { playedAt, assisted, imported } = summary;
  return { playedAt, assisted, imported, replay: await getReplay(stores, summary) };
}

/** Resolves to null if there is no such game. */
export function readGame(id: string): Promise<NotedReplay | null> {
  return transact('readonly', (stores) => getGame(stores, id));
}

/** The games in batches, each read when it is asked for. One that cannot be read comes as null. */
export async function* readGames(ids: readonly string[]): AsyncGenerator<(NotedReplay | null)[]> {
  for (let first = 0; first < ids.length; first += GAMES_AT_ONCE) {
    const batch = ids.slice(first, first + GAMES_AT_ONCE);
    yield await transact('readonly', (stores) => Promise.all(batch.map((id) => getGame(stores, id).catch(() => null))));
  }
}

async function findDuplicate(stores: Stores, { replay }: NotedReplay): Promise<string | undefined> {
  const alike = await stores.summaries.index('result').getAll([replay.result.time, replay.result.score]);
  for (const summary of alike.filter(isSummary)) {
    const other = await getGame(stores, summary.id).catch(() => null);
    if (JSON.stringify(other?.replay) === JSON.stringify(replay)) return summary.id;
  }
}

/** Adds the checked games that the library lacks, and changes none that it has. Resolves to every game's id. */
export async function addGames(
  games: readonly NotedReplay[],
  onProgress?: (done: number) => void,
): Promise<{ ids: string[]; added: number }> {
  const ids: string[] = [];
  let added = 0;
  for (let first = 0; first < games.length; first += GAMES_AT_ONCE) {
    const batch = games.slice(first, first + GAMES_AT_ONCE);
    await transact('readwrite', async (stores) => {
      const duplicates = await Promise.all(batch.map((game) => findDuplicate(stores, game)));
      const addedIds = new Map<string, string>();
      for (const [index, { replay, ...notes }] of batch.entries()) {
        const text = JSON.stringify(replay);
        const duplicate = duplicates[index] ?? addedIds.get(text);
        const id = duplicate ?? newGameId();
        ids.push(id);
        if (duplicate) continue;
        addedIds.set(text, id);
        const { rules, mode } = replay.options;
        putGame(stores, { ...notes, id, rules, mode, result: replay.result }, replay);
      }
      added += addedIds.size;
    });
    onProgress?.(ids.length / games.length);
  }
  return { ids, added };
}

export function deleteGame(id: string): Promise<void> {
  return transact('readwrite', (stores) => dropGame(stores, id));
}
