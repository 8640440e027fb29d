import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { createBot } from '../../../src/bot/bot.ts';
import { replayOf } from '../../../src/engine/replay/replay.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { startRecorder } from '../../../src/pages/play/autosave/recorder.ts';
import { playedGame } from '../../../src/pages/play/played-game.ts';
import {
  deleteListedGames,
  readListedGame,
  readListedGames,
  verifyGame,
} from '../../../src/pages/replays/listed-games.ts';
import { createSession } from '../../../src/session/session.ts';
import { addGames, listGames, readGame } from '../../../src/storage/replays/library.ts';
import { unstoredGames } from '../../../src/storage/replays/unstored.ts';
import { recordedGame } from '../../storage/replays/games.ts';

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await deleteDB('jfso');
});

async function play(id, seed) {
  const world = startWorld({ rules: 'modern', seed });
  createBot(world).playTo(2000);
  await startRecorder(playedGame({ world }, createSession([]), { bests: {} }), { id, playedAt: seed }).save(true);
  return replayOf(world);
}

/** Each opening fails as a browser's does: later, with an error event. */
function failOpenings() {
  const { open } = IDBFactory.prototype;
  return vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(function (name, version) {
    const request = open.call(this, name, version);
    request.addEventListener('upgradeneeded', () => queueMicrotask(() => request.transaction.abort()));
    return request;
  });
}

const rows = async () => (await readListedGames()).map(({ id, isStored, check }) => [id, isStored, check]);

test('every game of a visit is listed while the database fails to open, and is stored once it opens', async () => {
  const failing = failOpenings();
  const replays = [await play('a', 1), await play('b', 2)];
  expect(await rows()).toEqual([
    ['b', false, 'verified'],
    ['a', false, 'verified'],
  ]);
  expect((await readListedGame('a')).replay).toEqual(replays[0]);
  failing.mockRestore();
  expect(await rows()).toEqual([
    ['b', true, 'verified'],
    ['a', true, 'verified'],
  ]);
  expect([(await readGame('a')).replay, (await readGame('b')).replay]).toEqual(replays);
});

test.each([
  ['the next game', () => play('b', 2)],
  ['ten seconds', () => vi.advanceTimersByTime(10_000)],
])('a game in memory is stored after %s', async (_, after) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const failing = failOpenings();
  const replay = await play('a', 1);
  failing.mockRestore();
  await after();
  await vi.waitUntil(() => unstoredGames.value.size === 0, { interval: 2 });
  expect((await readGame('a')).replay).toEqual(replay);
});

test('a game in memory that is deleted is never stored', async () => {
  const failing = failOpenings();
  await play('a', 1);
  const [row] = await readListedGames();
  failing.mockRestore();
  await deleteListedGames([row]);
  expect(await rows()).toEqual([]);
});

const game = recordedGame({}, 3000);
const { result } = game.replay;

test.each([
  ['a true result', {}, true, 'verified'],
  ['an edited score', { score: 999_999 }, true, 'mismatch'],
  ['an edited score, from a backup', { score: 999_999 }, false, 'mismatch'],
  ['an edited end', { phase: 'finished', lines: 40 }, true, 'mismatch'],
])('a game with %s is a claim until it is played, and then shows what that gave', async (_, edit, imported, check) => {
  const claimed = { ...game, imported, replay: { ...game.replay, result: { ...result, ...edit } } };
  await addGames([claimed]);
  const [row] = await readListedGames();
  expect(row.check).toBe('pending');
  expect(await verifyGame(row)).toMatchObject({ check, result });
  expect(await readListedGames()).toMatchObject([{ check, result }]);
  expect([await readGame(row.id), (await addGames([claimed])).added]).toEqual([claimed, 0]);
});

test('a game whose log cannot be played stays a claim, and stays stored', async () => {
  await addGames([{ ...game, replay: { ...game.replay, log: 'AAAA!' } }]);
  expect((await verifyGame((await readListedGames())[0])).check).toBe('unplayable');
  expect((await listGames()).summaries).toHaveLength(1);
});
