import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { deleteDB, openDB, wrap } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { createBot } from '../../../src/bot/bot.ts';
import { applyEntry } from '../../../src/engine/clock.ts';
import { replayOf } from '../../../src/engine/replay/replay.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { startRecorder } from '../../../src/pages/play/autosave/recorder.ts';
import { readUnfinished } from '../../../src/pages/play/autosave/resume.ts';
import { playedGame } from '../../../src/pages/play/played-game.ts';
import { createSession } from '../../../src/session/session.ts';
import { PAGE_CHARS, transact, UPGRADES } from '../../../src/storage/replays/database.ts';
import { addGames, deleteGames, listGames, readGame } from '../../../src/storage/replays/library.ts';
import { forgetUnstored } from '../../../src/storage/replays/unstored.ts';
import { manyGames, PLAYED_AT, recordedGame, timelineOf } from './games.ts';

const RELEASED_UPGRADES = UPGRADES.length;

beforeEach(async () => {
  vi.restoreAllMocks();
  forgetUnstored('live');
  UPGRADES.length = RELEASED_UPGRADES;
  await deleteDB('jfso');
});

function recording() {
  const world = startWorld({ rules: 'neon' });
  const recorder = startRecorder(playedGame({ world }, createSession([]), { bests: {} }), { id: 'live', playedAt: 1 });
  recorder.stop();
  return { world, bot: createBot(world), save: recorder.save };
}

test('a long game is stored as version 2 once its log has a later switch, even one that is off again', async () => {
  const { world, bot, save } = recording();
  const { tuning } = world.state;
  const prefer = (prefer) =>
    applyEntry(world, { type: 'tune', time: 0, tuning: { ...tuning, handling: { ...tuning.handling, prefer } } });
  bot.playTo(300_000);
  prefer('neither');
  await save();
  const { version, log } = (await readGame('live')).replay;
  expect([version, log.length > PAGE_CHARS]).toEqual([1, true]);

  prefer('drop');
  prefer('neither');
  await save();
  expect((await readGame('live')).replay).toEqual({ ...replayOf(world), version: 2 });
  expect(replayOf((await readUnfinished('live')).world).version).toBe(2);
});

test('a game that is already here, or twice in one import, is added once and keeps its notes', async () => {
  const [mine, other] = manyGames(2);
  const [id] = (await addGames([mine])).ids;
  const { ids, added } = await addGames([{ ...mine, imported: true, playedAt: 5 }, other, other]);
  expect([added, ids[0], ids[1]]).toEqual([1, id, ids[2]]);
  expect(await readGame(id)).toEqual(mine);
});

const record = recordedGame({}, 3000);
const copy = { ...record, assisted: true, playedAt: PLAYED_AT + 9000 };
const shared = { ...record, imported: true };
const notesOf = ({ playedAt, assisted, imported }) => ({ playedAt, assisted, imported });

test.each([
  ['after its Practice copy', [], [copy, record]],
  ['before its Practice copy', [], [record, copy]],
  ['where its Practice copy is', [copy], [copy, record]],
  ['where an imported copy is', [shared], [copy, record]],
  ['between imported copies', [], [shared, record, shared, copy]],
])('a record game restored %s arrives as itself, and only once', async (_, here, backup) => {
  await addGames(here);
  const { ids } = await addGames(backup);
  expect(await addGames(backup)).toEqual({ ids, added: 0 });
  expect((await listGames()).summaries.map(notesOf)).toEqual([copy, record].map(notesOf));
});

test.each([1, 20, 220])('220 games that share %i scores are restored with a linear number of reads', async (scores) => {
  const games = Array.from({ length: 220 }, (_, seed) => {
    const { options, result } = record.replay;
    const replay = { ...record.replay, options: { ...options, seed }, result: { ...result, score: seed % scores } };
    return { ...record, replay };
  });
  const spies = [IDBObjectStore, IDBIndex].flatMap(({ prototype }) =>
    ['get', 'getAll'].map((name) => vi.spyOn(prototype, name)),
  );
  const rowsRead = () => spies.flatMap((spy) => spy.mock.results.flatMap(({ value }) => value.result)).length;
  expect([(await addGames(games.slice(0, 110))).added, rowsRead()]).toEqual([110, 0]);
  // Each game that is here is read once: its summary, its header and its one page.
  expect([(await addGames(games)).added, rowsRead()]).toEqual([110, 3 * 110]);
});

test('two imports at once add a game once', async () => {
  const both = await Promise.all([addGames([record]), addGames([record])]);
  expect(both.map(({ added }) => added)).toEqual([1, 0]);
});

test('two games with one result are both kept', async () => {
  const game = recordedGame();
  const other = { ...game, replay: { ...game.replay, options: { ...game.replay.options, seed: 2 } } };
  await addGames([game]);
  expect((await addGames([other])).added).toBe(1);
});

test('the list is newest first, and leaves what it cannot read where it is', async () => {
  const games = manyGames(3);
  await addGames(games.toReversed());
  await transact('readwrite', ({ summaries }) => summaries.put({ id: 'junk', result: 7 }));
  const { summaries, unreadable } = await listGames();
  expect([summaries.map(({ playedAt }) => playedAt), unreadable]).toEqual([games.map(({ playedAt }) => playedAt), 1]);
  expect(await transact('readonly', (stores) => stores.summaries.count())).toBe(4);
});

test('each save stores the whole game so far, and writes no more than the last pages', async () => {
  const { world, bot, save } = recording();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  for (let timeMs = 300; timeMs < 100_000; timeMs += 300) {
    bot.playTo(timeMs);
    put.mockClear();
    await save();
    expect(put.mock.calls.filter(([value]) => typeof value === 'string').length).toBeLessThanOrEqual(2);
    expect((await readGame('live')).replay).toEqual(replayOf(world));
  }
  expect(replayOf(world).log.length).toBeGreaterThan(3 * PAGE_CHARS);
});

test('a live game that is deleted, or whose save fails, is whole again after its next save', async () => {
  const { world, bot, save } = recording();
  bot.playTo(60_000);
  await save();
  await deleteGames(['live']);
  await save();
  expect((await readGame('live')).replay).toEqual(replayOf(world));

  bot.playTo(120_000);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await save();
  expect((await readGame('live')).replay.result.time).toBe(60_000);
  await save();
  expect((await readGame('live')).replay).toEqual(replayOf(world));
});

test('a save that fails halfway stores none of itself', async () => {
  const { bot, save } = recording();
  bot.playTo(5000);
  await save();
  const before = await readGame('live');
  bot.playTo(10_000);
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (typeof value === 'string') throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  await save();
  expect(await readGame('live')).toEqual(before);
});

async function storeSample() {
  const { summaries, parts } = JSON.parse(readFileSync('tests/samples/database-v1.json', 'utf8'));
  const request = indexedDB.open('jfso', 1);
  request.onupgradeneeded = () => {
    const summaryStore = request.result.createObjectStore('summaries', { keyPath: 'id' });
    summaryStore.createIndex('unfinished', 'unfinished.savedAt');
    summaryStore.createIndex('result', ['result.time', 'result.score']);
    for (const summary of summaries) summaryStore.put(summary);
    const partStore = request.result.createObjectStore('parts');
    for (const { key, value } of parts) partStore.put(value, key);
  };
  (await wrap(request)).close();
  return summaries;
}

test('the sample of a version 1 database still lists, verifies and resumes', async () => {
  const summaries = await storeSample();
  const listed = await listGames();
  expect(listed).toMatchObject({ summaries: [{ playedAt: PLAYED_AT }, { imported: true }], unreadable: 0 });
  for (const { id, result } of listed.summaries) expect(timelineOf((await readGame(id)).replay).result).toEqual(result);
  const [{ id, unfinished }] = summaries;
  const { world, stats } = await readUnfinished(id);
  expect([replayOf(world), stats]).toEqual([(await readGame(id)).replay, unfinished.stats]);
  expect((await addGames([await readGame(id)])).added).toBe(0);
});

test('a new upgrade step runs once on the rows of a version 1 database', async () => {
  const [{ id }] = await storeSample();
  UPGRADES.push(async (transaction) => {
    for await (const row of transaction.objectStore('summaries')) {
      await row.update({ ...row.value, playedAt: row.value.playedAt + 1 });
    }
  });
  expect((await listGames()).summaries[0]).toMatchObject({ id, playedAt: PLAYED_AT + 1 });
  const { replay } = await readGame(id);
  expect(timelineOf(replay).result).toEqual(replay.result);
  await expect(openDB('jfso', 1)).rejects.toMatchObject({ name: 'VersionError' });
});

test('an upgrade step that fails leaves the old version whole', async () => {
  const summaries = await storeSample();
  UPGRADES.push(async (transaction) => {
    await transaction.objectStore('summaries').clear();
    throw new Error('A fault in the step');
  });
  await expect(listGames()).rejects.toMatchObject({ name: 'AbortError' });
  const database = await openDB('jfso', 1);
  expect(await database.count('summaries')).toBe(summaries.length);
  database.close();
});
