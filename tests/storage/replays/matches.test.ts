import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { deleteDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { matchReplayOf } from '../../../src/engine/match/replay.ts';
import { advanceRound, startRound } from '../../../src/engine/match/round.ts';
import { runAtOnce } from '../../../src/engine/replay/job.ts';
import { readListedGames, verifyGame } from '../../../src/pages/replays/listed-games.ts';
import { selectGames } from '../../../src/pages/replays/ranking.ts';
import { readBackup, writeBackup } from '../../../src/storage/backup.ts';
import { addGames, listGames, readGame } from '../../../src/storage/replays/library.ts';
import { MATCH_LINK_ROUTE, readMatchLink, writeMatchLink } from '../../../src/storage/replays/match-link.ts';
import { readRecordingFile } from '../../../src/storage/replays/recording-file.ts';
import { saveMatch } from '../../../src/storage/replays/save-match.ts';
import { storeUnstored, unstoredGames } from '../../../src/storage/replays/unstored.ts';
import { manyGames } from './games.ts';

const sample = readFileSync('tests/samples/match-v1.json', 'utf8');
const match = readRecordingFile(Buffer.from(sample));
const linkOf = (shared) => writeMatchLink(shared).slice(MATCH_LINK_ROUTE.length);
const notes = { names: ['Ada', 'Bot'], playedAt: 5 };

beforeEach(async () => {
  vi.restoreAllMocks();
  await deleteDB('jfso');
});

test('a round is stored once, as it last stood, and not before a piece has locked', async () => {
  const round = startRound({ players: [{}, { gravity: false }] });
  expect(await saveMatch(round, notes)).toBeNull();
  advanceRound(round, 30_000);
  const id = await saveMatch(round, notes);
  advanceRound(round, 600_000);
  expect(await saveMatch(round, notes)).toBe(id);
  expect(await readListedGames()).toMatchObject([{ id, check: 'verified', result: { phase: 'over', winner: 1 } }]);
  expect(await readGame(id)).toEqual({ ...notes, assisted: false, imported: false, replay: matchReplayOf(round) });
});

test('a match that the database refuses is kept in memory until it can be stored', async () => {
  const round = startRound({ players: [{}, {}] });
  advanceRound(round, 30_000);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  const id = await saveMatch(round, notes);
  expect([[...unstoredGames.value.keys()], (await listGames()).summaries]).toEqual([[id], []]);
  await storeUnstored();
  expect((await readGame(id)).replay).toEqual(matchReplayOf(round));
});

test('an imported match is added once, corrected if its winner is false, and listed under no mode', async () => {
  const edited = readRecordingFile(Buffer.from(sample.replace('"winner": 0', '"winner": 1')));
  expect((await addGames([edited, ...manyGames(1), edited])).added).toBe(2);
  const games = await readListedGames();
  const [row, ...others] = selectGames(games, { rules: 'versus', mode: 'all', order: 'newest' });
  expect([row.names, others]).toEqual([['Zoé', ''], []]);
  expect(selectGames(games, { rules: 'versus', mode: 'marathon', order: 'newest' })).toEqual([]);
  expect(await verifyGame(row)).toMatchObject({ check: 'mismatch', result: { winner: 0 } });
});

test('a backup carries matches beside games, and is then version 2', async () => {
  const games = [...manyGames(1), { ...match, imported: false }];
  const text = await (await writeBackup([], [games])).text();
  expect(JSON.parse(text).version).toBe(2);
  expect(runAtOnce(readBackup(Buffer.from(text), [])).games).toEqual(games);
});

test('a link holds any names with nothing to escape, and is refused wherever it is cut', () => {
  const named = { ...match, names: ['a/b.c <i>%', '名前'] };
  const link = linkOf(named);
  expect(link).toMatch(/^[\w./-]+$/);
  expect(readMatchLink(`${link}.`)).toEqual(named);
  for (let length = 0; length < link.length; length++) {
    expect(() => readMatchLink(link.slice(0, length))).toThrow('truncated');
  }
  expect(() => readMatchLink('2.anything')).toThrow('newer');
});

test.each([[['one']], [['a', 7]], [['a', 'b'.repeat(65)]]])('the names %j are refused', (names) => {
  const file = JSON.stringify({ ...JSON.parse(sample), names });
  expect(() => readRecordingFile(Buffer.from(file))).toThrow('"names"');
});
