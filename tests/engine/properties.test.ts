import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { getEntityComponents, query } from 'bitecs';
import { expect, test } from 'vitest';
import { restoreCheckpoint, takeCheckpoint } from '../../src/engine/checkpoint.ts';
import { advanceTo, applyEntry } from '../../src/engine/clock.ts';
import { Role, readBlocks } from '../../src/engine/components/blocks.ts';
import { shapeOfPiece } from '../../src/engine/falling.ts';
import { createGrid, HIDDEN_ROWS } from '../../src/engine/grid.ts';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { startWorld } from '../../src/engine/start.ts';
import { ghostSystem } from '../../src/engine/systems/ghost.ts';
import { listen, pieceOf } from '../../src/engine/world.ts';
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
    let expected = world.blocks.withRole[Role.Locked].length;
    return (event) => {
      if (event.type === 'locked') expected += 4;
      if (event.type === 'cleared') expected -= 10 * event.rows.length;
      if (event.type === 'wiped') expected = 0;
      if (event.type === 'spawned' || event.type === 'ended')
        equal(world.blocks.withRole[Role.Locked].length, expected);
      const all = [...readBlocks(world.blocks, Role.Locked), ...readBlocks(world.blocks, Role.Falling)];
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
    for (const { row, col } of readBlocks(blocks, Role.Locked)) grid[row + HIDDEN_ROWS] |= 1 << col;
    deepStrictEqual(world.grid, grid);
    const cells = state.phase === 'playing' ? cellsOfPiece(shapeOfPiece(world, pieceOf(world)), pieceOf(world)) : [];
    deepStrictEqual(new Set(readBlocks(blocks, Role.Falling).map(keyOf)), new Set(cells.map(keyOf)));
  });
  expect(counts.rotated).toBeGreaterThan(500);
});

test('a block has Cell, Label and one role, and a cleared one has no role', () => {
  const counts = watchGames(({ blocks }) => ({ type }) => {
    if (type !== 'spawned' && type !== 'cleared' && type !== 'ended') return;
    for (const role of Object.values(Role)) {
      deepStrictEqual(new Set(blocks.withRole[role]), new Set(query(blocks.ecs, [blocks.tags[role]])));
      for (const eid of blocks.withRole[role]) {
        const components = getEntityComponents(blocks.ecs, eid);
        ok(
          components.length === 3 &&
            [blocks.Cell, blocks.Label, blocks.tags[role]].every((one) => components.includes(one)),
        );
        equal(blocks.Cell.role[eid], role);
      }
    }
    ok(blocks.spare.every((eid) => getEntityComponents(blocks.ecs, eid).length === 2 && blocks.Cell.role[eid] === 0));
  });
  expect(counts.cleared).toBeGreaterThan(10);
});

test('a block is the same entity from the queue, through hold, to the stack', () => {
  const world = startWorld({ rules: 'modern' });
  const { Cell, withRole } = world.blocks;
  const tap = (action) => ['press', 'release'].map((type) => applyEntry(world, { type, time: 0, action }));
  const next = new Set(withRole[Role.Queued].filter((eid) => Cell.position[eid] === 0));
  const first = new Set(withRole[Role.Falling]);
  tap('hold');
  expect([new Set(withRole[Role.Falling]), new Set(withRole[Role.Held])]).toEqual([next, first]);
  tap('hardDrop');
  expect(new Set(withRole[Role.Locked])).toEqual(next);
  tap('hold');
  expect(new Set(withRole[Role.Falling])).toEqual(first);
});

test('the ghost and the hint are entities, which change nothing in the game', () => {
  const world = startWorld({ rules: 'modern', queue: 'O' });
  const before = takeCheckpoint(world);
  const cellsOf = (role) =>
    readBlocks(world.blocks, role)
      .map(({ row, col, kind }) => `${row},${col}:${kind}`)
      .join(' ');
  ghostSystem(world, true, { ...pieceOf(world), row: 18, col: 0 });
  expect([cellsOf(Role.Ghost), cellsOf(Role.Hint)]).toEqual([
    '18,4:3 18,5:3 19,4:3 19,5:3',
    '18,0:7 18,1:7 19,0:7 19,1:7',
  ]);
  expect(takeCheckpoint(world)).toEqual(before);
  ghostSystem(world, false, null);
  expect([cellsOf(Role.Ghost), cellsOf(Role.Hint)]).toEqual(['', '']);
});

test('no piece locks in the air', () => {
  const counts = watchGames((world) => {
    const stackOf = () => new Set(readBlocks(world.blocks, Role.Locked).map(keyOf));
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
