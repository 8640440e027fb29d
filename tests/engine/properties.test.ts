import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { hasComponent } from 'bitecs';
import { expect, test } from 'vitest';
import { restoreCheckpoint, takeCheckpoint } from '../../src/engine/checkpoint.ts';
import { advanceTo, applyEntry } from '../../src/engine/clock.ts';
import { readBlocks } from '../../src/engine/components.ts';
import { fallingShape } from '../../src/engine/falling.ts';
import { createGrid, HIDDEN_ROWS } from '../../src/engine/grid.ts';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { startWorld } from '../../src/engine/start.ts';
import { listen } from '../../src/engine/world.ts';
import { dice, playEntries, playGame, randomGame, seeds } from './support/random-game.ts';

const keyOf = ({ row, col }) => row * 10 + col;
const cellsOfPiece = (shape, { row, col }) => shape.map((cell) => ({ row: row + cell.row, col: col + cell.col }));

/** Plays many games, and calls `watch(world)` for a listener to each. Returns how often each event came. */
function watchGames(watch) {
  const counts = {};
  for (const seed of seeds(150)) {
    const { options, entries } = randomGame(seed);
    const world = startWorld(options);
    listen(world, watch(world));
    listen(world, ({ type }) => {
      counts[type] = (counts[type] ?? 0) + 1;
    });
    playEntries(world, entries);
  }
  return counts;
}

test('blocks are conserved, stay in the well and never overlap', () => {
  const counts = watchGames((world) => {
    let expected = world.blocks.locked.length;
    return (event) => {
      if (event.type === 'locked') expected += 4;
      if (event.type === 'cleared') expected -= 10 * event.rows.length;
      if (event.type === 'wiped') expected = 0;
      if (event.type === 'spawned' || event.type === 'ended') equal(world.blocks.locked.length, expected);
      const all = [...readBlocks(world.blocks, 'Locked'), ...readBlocks(world.blocks, 'Falling')];
      equal(new Set(all.map(keyOf)).size, all.length);
      ok(all.every(({ row, col }) => row < 20 && col >= 0 && col < 10));
    };
  });
  for (const type of ['locked', 'cleared', 'wiped', 'held', 'ended']) expect(counts[type]).toBeGreaterThan(10);
});

test('the grid and the falling piece agree with the components', () => {
  const counts = watchGames((world) => () => {
    const { blocks, state } = world;
    const grid = createGrid();
    for (const { row, col } of readBlocks(blocks, 'Locked')) grid[row + HIDDEN_ROWS] |= 1 << col;
    deepStrictEqual(world.grid, grid);
    const cells = state.phase === 'playing' ? cellsOfPiece(fallingShape(world), state.piece) : [];
    deepStrictEqual(new Set(readBlocks(blocks, 'Falling').map(keyOf)), new Set(cells.map(keyOf)));
    ok(blocks.falling.every((eid) => !hasComponent(blocks.ecs, eid, blocks.Locked)));
  });
  expect(counts.rotated).toBeGreaterThan(500);
});

test('no piece locks in the air', () => {
  const counts = watchGames((world) => {
    const stackOf = () => new Set(readBlocks(world.blocks, 'Locked').map(keyOf));
    let stack = stackOf();
    return ({ type, piece }) => {
      if (type === 'spawned') stack = stackOf();
      if (type !== 'locked') return;
      const cells = cellsOfPiece(world.rules.shapes[piece.kind][piece.turn], piece);
      ok(cells.some(({ row, col }) => row === 19 || stack.has(keyOf({ row: row + 1, col }))));
    };
  });
  expect(counts.locked).toBeGreaterThan(500);
});

function playInFrames({ options, entries, endMs }, nextFrameMs) {
  const world = startWorld(options);
  const events = [];
  listen(world, (event) => events.push([world.state.timeMs, event]));
  let next = 0;
  for (let timeMs = 0; timeMs < endMs; ) {
    timeMs = Math.min(endMs, timeMs + nextFrameMs());
    while (next < entries.length && entries[next].time <= timeMs) applyEntry(world, entries[next++]);
    advanceTo(world, timeMs);
  }
  return JSON.stringify([takeCheckpoint(world), events]);
}

test.each([
  ...[30, 60, 144, 360, 1000].map((hz) => [`at ${hz} Hz`, () => 1000 / hz]),
  ['with random stalls', ({ below, pick }) => pick([0, 2.7, below(3000)])],
])('the same key edges give the same game %s', (_, frameMs) => {
  for (const seed of seeds(60)) {
    const game = randomGame(seed);
    const roll = dice(seed);
    const inOneFrame = playInFrames(game, () => Infinity);
    expect(playInFrames(game, () => frameMs(roll))).toBe(inOneFrame);
  }
});

test('a checkpoint restores into a fresh world, which goes on identically', () => {
  for (const seed of seeds(150)) {
    const { options, entries } = randomGame(seed);
    const world = playGame({ options, entries: entries.slice(0, seed) });
    const checkpoint = takeCheckpoint(world);
    playEntries(world, entries.slice(seed));
    // Twice, as playing on must not change the checkpoint.
    for (let round = 0; round < 2; round++) {
      const restored = playEntries(restoreCheckpoint(checkpoint, world.log), entries.slice(seed));
      deepStrictEqual([takeCheckpoint(restored), replayOf(restored)], [takeCheckpoint(world), replayOf(world)]);
    }
  }
});

test('games side by side do not interfere', () => {
  const games = seeds(30).map((seed) => randomGame(seed));
  const worlds = games.map(({ options }) => startWorld(options));
  for (const step of games[0].entries.keys()) {
    for (const [index, world] of worlds.entries()) applyEntry(world, games[index].entries[step]);
  }
  expect(worlds.map(snapshotOf)).toEqual(games.map((game) => snapshotOf(playGame(game))));
});
