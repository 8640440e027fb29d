import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createOpponent } from '../../../src/bot/opponent.ts';
import { run as verify } from '../../../src/cli/verify.ts';
import { createGame, playMatch, playReplay } from '../../../src/engine/index.ts';
import { checkMatchReplay, matchReplayOf } from '../../../src/engine/match/replay.ts';
import { listenToRound } from '../../../src/engine/match/round.ts';
import { matchSnapshotOf } from '../../../src/engine/match/snapshot.ts';
import { buildMatchTimeline, seekMatch } from '../../../src/engine/match/timeline.ts';
import { runAtOnce } from '../../../src/engine/replay/job.ts';
import { packLog } from '../../../src/engine/replay/log-codec.ts';
import { createMatchSession } from '../../../src/session/match-session.ts';
import { readBackup, writeBackup } from '../../../src/storage/backup.ts';
import { readRecordingFile } from '../../../src/storage/replays/recording-file.ts';
import { thinkAtOnce } from '../../online/support/bot-client.ts';

const PATH = 'tests/samples/match-v1-online.json';
const match = readRecordingFile(readFileSync(PATH));
const timeline = runAtOnce(buildMatchTimeline(match.replay));

test('an online match verifies, with its forfeit and its garbage', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  expect(await verify([PATH])).toBe(0);
  const { players, winner } = playMatch(match.replay).snapshot();
  expect([winner, players[2].phase, players[2].time]).toEqual([0, 'over', 12_000]);
  expect(players[1].board.at(-1)).toContain('#');
});

test('seeking in it gives what playing does', () => {
  const played = seekMatch(timeline, 0);
  for (const timeMs of [5000, 11_999, 12_000, 17_000, 20_000]) {
    played.playTo(timeMs);
    expect(matchSnapshotOf(seekMatch(timeline, timeMs).round)).toEqual(matchSnapshotOf(played.round));
  }
});

test('once it is taken over, attacks are delivered on the spot, and its replay holds both parts', () => {
  const round = seekMatch(timeline, 13_000).branch();
  const sent = [];
  listenToRound(round, (event) => event.type === 'sent' && sent.push(event));
  const seats = round.worlds.map((world) => ({
    world,
    ...createOpponent(world, { level: 'skilled', piecesPerSecond: 5 }, thinkAtOnce),
  }));
  createMatchSession(round, seats).playTo(22_000);
  expect(sent).not.toEqual([]);
  const replay = matchReplayOf(round);
  expect(replay.onlineUntil).toBe(13_000);
  expect(playMatch(replay).snapshot()).toEqual(matchSnapshotOf(round));
});

test('a backup carries it', async () => {
  const games = [{ ...match, imported: false }];
  const text = await (await writeBackup([], [games])).text();
  expect(runAtOnce(readBackup(Buffer.from(text), [])).games).toEqual(games);
});

test.each([-1, 0.5, '9', null])('an "onlineUntil" of %j is refused', (onlineUntil) => {
  expect(() => checkMatchReplay({ ...match.replay, onlineUntil })).toThrow('"onlineUntil"');
});

test('a packet is refused if it is from nobody, or from when the match was not online', () => {
  const { players } = match.replay;
  expect(() => playMatch({ ...match.replay, onlineUntil: undefined })).toThrow('a packet that no player sent');
  const logs = [packLog([{ type: 'packet', time: 1, from: 3, lines: 4 }]), packLog([]), packLog([])];
  const forged = players.map((player, seat) => ({ ...player, game: { ...player.game, log: logs[seat] } }));
  expect(() => playMatch({ ...match.replay, players: forged, order: '' })).toThrow('a packet that no player sent');
});

test('a packet and a forfeit do nothing to a game alone', () => {
  const game = createGame();
  game.advanceTo(5000);
  const log = packLog([
    { type: 'packet', time: 1, from: 1, lines: 4 },
    { type: 'forfeit', time: 2 },
  ]);
  expect(playReplay({ ...game.replay(), log }).snapshot()).toEqual(game.snapshot());
});
