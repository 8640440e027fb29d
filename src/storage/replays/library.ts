import * as v from 'valibot';
import { checkMatchReplay } from '../../engine/match/replay.ts';
import { MODE_NAMES } from '../../engine/rules/modes.ts';
import { RULES_NAMES } from '../../engine/rules/rule-sets.ts';
import type { Result } from '../../engine/snapshot.ts';
import { dropGame, getReplay, getWhole, putGame, putWhole, type Stores, transact } from './database.ts';
import {
  isMatch,
  type ListedResult,
  listedResultOf,
  newGameId,
  type Recording,
  type Summary,
  summaryOf,
} from './game.ts';
import { MAX_DATE_MS, mismatchesOf } from './replay-file.ts';

/** The most that are read or written in one task, so that the page stays responsive. */
const SUMMARIES_AT_ONCE = 500;
const GAMES_AT_ONCE = 100;

const resultSchema = v.object({
  phase: v.string(),
  time: v.number(),
  score: v.number(),
  lines: v.number(),
  pieces: v.number(),
});
const summarySchema = v.object({
  id: v.string(),
  rules: v.picklist(RULES_NAMES),
  mode: v.picklist(MODE_NAMES),
  sprintLines: v.optional(v.number()),
  cheeseRows: v.optional(v.number()),
  playedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_DATE_MS)),
  assisted: v.boolean(),
  imported: v.boolean(),
  names: v.optional(v.array(v.string())),
  result: resultSchema,
  played: v.optional(resultSchema),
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
      summaries.push(...readable.filter(({ unplayed }) => !unplayed));
      unreadable += batch.length - readable.length;
      if (batch.length < SUMMARIES_AT_ONCE) return;
      after = IDBKeyRange.lowerBound(batch[batch.length - 1].id, true);
    }
  });
  return { summaries: summaries.sort((a, b) => b.playedAt - a.playedAt), unreadable };
}

/** The games that lasted from `leastMs` to `mostMs`, shortest first, with no need to read the others. */
export async function listByTime(leastMs: number, mostMs: number): Promise<Summary[]> {
  const range = IDBKeyRange.bound([leastMs], [mostMs, Infinity]);
  return (await transact('readonly', ({ summaries }) => summaries.index('result').getAll(range))).filter(isSummary);
}

async function getRecording(stores: Stores<IDBTransactionMode>, summary: Summary): Promise<Recording> {
  const { playedAt, assisted, imported, unfair, names } = summary;
  const notes = { playedAt, assisted, imported, ...(unfair && { unfair }) };
  if (names) return { ...notes, names, replay: checkMatchReplay(await getWhole(stores, summary.id)) };
  return { ...notes, replay: await getReplay(stores, summary) };
}

export function putRecording(stores: Stores, summary: Summary, game: Recording): void {
  if (isMatch(game)) putWhole(stores, summary, game.replay);
  else putGame(stores, summary, game.replay);
}

async function getGame(stores: Stores<IDBTransactionMode>, id: string): Promise<Recording | null> {
  const summary = await stores.summaries.get(id);
  return isSummary(summary) ? getRecording(stores, summary) : null;
}

/** Resolves to null if there is no such game. */
export function readGame(id: string): Promise<Recording | null> {
  return transact('readonly', (stores) => getGame(stores, id));
}

/** The games in batches, each read when it is asked for. One that cannot be read comes as null. */
export async function* readGames(ids: readonly string[]): AsyncGenerator<(Recording | null)[]> {
  for (let first = 0; first < ids.length; first += GAMES_AT_ONCE) {
    const batch = ids.slice(first, first + GAMES_AT_ONCE);
    yield await transact('readonly', (stores) => Promise.all(batch.map((id) => getGame(stores, id).catch(() => null))));
  }
}

/** Equal for two copies of one game. Practice goes on from a game's own replay, and is not that game. */
export function twinKeyOf({ replay, assisted }: Recording): string {
  return JSON.stringify([assisted, replay]);
}

/** Twins share a time and a score, so games that do are kept in one group, and each group in one batch. */
function batchesOf(games: readonly Recording[]): Recording[][][] {
  const groups = new Map<string, Recording[]>();
  for (const game of games) {
    const { time, score } = listedResultOf(game.replay);
    const key = `${time} ${score}`;
    if (!groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  const batches: Recording[][][] = [];
  let room = 0;
  for (const group of groups.values()) {
    if (room <= 0) {
      batches.push([]);
      room = GAMES_AT_ONCE;
    }
    batches[batches.length - 1].push(group);
    room -= group.length;
  }
  return batches;
}

/** The stored games with this time and score, by twin key. */
async function storedWith(stores: Stores, { time, score }: Result): Promise<Map<string, Summary>> {
  const stored = new Map<string, Summary>();
  for (const summary of (await stores.summaries.index('result').getAll([time, score])).filter(isSummary)) {
    if (summary.unplayed) continue;
    const game = await getRecording(stores, summary).catch(() => null);
    if (game) stored.set(twinKeyOf(game), summary);
  }
  return stored;
}

/** Fills in `ids`, and resolves to how many were new. */
async function addGroup(stores: Stores, group: Recording[], ids: Map<Recording, string>): Promise<number> {
  const stored = await storedWith(stores, listedResultOf(group[0].replay));
  const before = stored.size;
  let written = 0;
  for (const game of group) {
    const key = twinKeyOf(game);
    const twin = stored.get(key);
    const id = twin?.id ?? newGameId();
    ids.set(game, id);
    if (twin && (game.imported || !twin.imported)) continue;
    const summary = summaryOf(id, game);
    stored.set(key, summary);
    putRecording(stores, summary, game);
    if (++written % GAMES_AT_ONCE === 0) await stores.requests.at(-1);
  }
  return stored.size - before;
}

export interface Additions {
  added: number;
  /** Those that were here already, or came twice. */
  known: number;
}

/**
 * Adds the checked games that the library lacks, and resolves to every game's id. Those that it has are unchanged,
 * except that an imported copy gives way to the player's own game. `onProgress` hears of all that is stored so far.
 */
export async function addGames(
  games: readonly Recording[],
  onProgress?: (additions: Additions) => void,
): Promise<{ ids: string[]; added: number }> {
  const ids = new Map<Recording, string>();
  let added = 0;
  let done = 0;
  for (const groups of batchesOf(games)) {
    const counts = await transact('readwrite', (stores) =>
      Promise.all(groups.map((group) => addGroup(stores, group, ids))),
    );
    for (const count of counts) added += count;
    done += groups.flat().length;
    onProgress?.({ added, known: done - added });
  }
  return { ids: games.map((game) => ids.get(game) as string), added };
}

/** What playing a game through gave, and the result that its replay `claimed` when it was read. */
export interface Finding {
  id: string;
  claimed: ListedResult;
  found: Pick<Summary, 'played' | 'stats' | 'unfair'>;
}

/** Skips a game that has gone on or been deleted since it was read. */
export async function saveFindings(findings: readonly Finding[]): Promise<void> {
  async function save({ summaries }: Stores, { id, claimed, found }: Finding): Promise<void> {
    const summary = await summaries.get(id);
    if (isSummary(summary) && mismatchesOf({ result: claimed }, summary.result).length === 0)
      await summaries.put({ ...summary, ...found });
  }
  await transact('readwrite', (stores) => Promise.all(findings.map((finding) => save(stores, finding))));
}

/** In batches, each of which goes whole or not at all. `onProgress` hears how many are gone. */
export async function deleteGames(ids: readonly string[], onProgress?: (count: number) => void): Promise<void> {
  for (let first = 0; first < ids.length; first += SUMMARIES_AT_ONCE) {
    const batch = ids.slice(first, first + SUMMARIES_AT_ONCE);
    await transact('readwrite', (stores) => {
      for (const id of batch) dropGame(stores, id);
    });
    onProgress?.(first + batch.length);
  }
}
