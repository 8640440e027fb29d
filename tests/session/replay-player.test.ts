import { expect, test } from 'vitest';
import { tallyOf } from '../../src/engine/world.ts';
import { selectGames } from '../../src/pages/replays/ranking.ts';
import { createReplayPlayer } from '../../src/session/replay-player.ts';
import { drop, modern } from '../engine/support/play.ts';
import { recordedGame, timelineOf } from '../storage/replays/games.ts';

const stateOf = (player) => player.state.value.cursor.world.state;

test('stepping visits every piece, even of a game played in no time, and stops at each end', () => {
  const player = createReplayPlayer(timelineOf(drop(drop(drop(modern()))).replay()));
  const visited = [1, 1, 1, 1, -1, -1, -1, -1].map((direction) => {
    player.step(direction);
    return tallyOf(player.state.value.cursor.world).pieces;
  });
  expect(visited).toEqual([1, 2, 3, 3, 2, 1, 0, 0]);
});

test('it plays at its speed, stops at the end, and then starts again', () => {
  const player = createReplayPlayer(timelineOf(recordedGame({}, 1000).replay));
  player.setSpeed(8);
  for (const wallMs of [0, 50]) player.frame(wallMs);
  expect(stateOf(player).timeMs).toBe(400);
  for (const wallMs of [100, 150]) player.frame(wallMs);
  expect([stateOf(player).timeMs, player.state.value.isPlaying]).toEqual([1000, false]);
  player.setPlaying(true);
  expect(stateOf(player).timeMs).toBe(0);
});

test('at the end of a finished game, play goes on from its last piece', () => {
  const timeline = timelineOf(recordedGame({ mode: 'sprint' }, 120_000).replay);
  const player = createReplayPlayer(timeline);
  player.seekTo(Infinity);
  const world = player.playable().branch();
  expect([stateOf(player).phase, world.state.phase, tallyOf(world).pieces]).toEqual([
    'finished',
    'playing',
    timeline.result.pieces - 1,
  ]);
});

test('by merit, the fastest finished sprint leads, and practice comes last', () => {
  const sprint = (id, phase, time, assisted = false) => ({
    id,
    mode: 'sprint',
    assisted,
    result: { phase, time, lines: 40 },
  });
  const games = [sprint('cheat', 'finished', 9, true), sprint('slow', 'finished', 90), sprint('fast', 'finished', 50)];
  expect(selectGames(games, { rules: 'all', mode: 'all', order: 'best' }).map(({ id }) => id)).toEqual([
    'fast',
    'slow',
    'cheat',
  ]);
});

test('the games played out are those that topped out or reached their goal', () => {
  const games = ['playing', 'over', 'finished'].map((phase) => ({ result: { phase } }));
  expect(selectGames(games, { rules: 'all', mode: 'all', order: 'ended' })).toEqual(games.slice(1));
});

test('a frame seeks past a flood of keys, rather than play them all', () => {
  const game = modern({ gravity: false });
  for (let count = 0; count < 20_000; count++) {
    game.press('rotateCw', 10);
    game.release('rotateCw', 10);
  }
  game.advanceTo(1000);
  const player = createReplayPlayer(timelineOf(game.replay()));
  const { cursor } = player.state.value;
  for (const wallMs of [0, 50]) player.frame(wallMs);
  expect([cursor.stats.keys, player.state.value.cursor.stats.keys, stateOf(player).timeMs]).toEqual([0, 20_000, 50]);
});
