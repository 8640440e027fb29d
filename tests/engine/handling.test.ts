import { describe, expect, test } from 'vitest';
import { advanceTo, applyEntry, press, release, releaseAll } from '../../src/engine/clock.ts';
import { createGame, playReplay } from '../../src/engine/index.ts';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { startWorld } from '../../src/engine/start.ts';
import { at, cellsOf, drop, leftOf, modern, piecesOf, RULES, tap, topOf } from './support/play.ts';

/** A game that also takes the entries that only the page sends. */
function pageGame(options) {
  const world = startWorld({ rules: 'modern', queue: 'OOO', ...options });
  return {
    world,
    press: (action, time) => press(world, action, time),
    release: (action, time) => release(world, action, time),
    carry: (action, time = 0) => applyEntry(world, { type: 'carry', time, action }),
    tune: (time, changes) => applyEntry(world, { type: 'tune', time, tuning: { ...world.state.tuning, ...changes } }),
    advanceTo: (time) => advanceTo(world, time),
    snapshot: () => snapshotOf(world),
  };
}

describe.each(RULES)('%s', (rules) => {
  const start = (options = {}) => pageGame({ rules, ...options });

  test('a direction held before the start is already charged', () => {
    const game = start();
    game.carry('left');
    expect([0, 32, 33].map((ms) => leftOf(at(game, ms)))).toEqual([3, 3, 2]);
  });

  test('a direction held across a lock is already charged', () => {
    const game = start({ handling: { arr: 0 } });
    game.press('right');
    expect(leftOf(drop(at(game, 150)))).toBe(8);
  });

  test('tapping the opposite direction does not kill the held one', () => {
    const game = start();
    game.press('left');
    expect(leftOf(at(tap(game, 'right', 100), 400))).toBe(0);
  });

  test('keys of one millisecond apply in the order pressed', () => {
    const toWall = 'left '.repeat(4);
    expect(leftOf(tap(start(), `${toWall} left right`))).toBe(1);
    expect(leftOf(tap(start(), `${toWall} right left`))).toBe(0);
  });

  test('a press of a key that is down, or a release of one that is up, does nothing', () => {
    const game = start();
    game.release('right');
    for (const ms of [0, 30, 60]) game.press('left', ms);
    expect([149, 150].map((ms) => leftOf(at(game, ms)))).toEqual([3, 2]);
    expect(game.world.log).toHaveLength(1);
  });

  test('releasing every key at once moves nothing, and leaves none down', () => {
    const game = start({ handling: { das: 0, arr: 50 } });
    for (const action of ['right', 'left', 'softDrop']) game.press(action);
    const cells = cellsOf(game);
    releaseAll(game.world);
    expect(cellsOf(at(game, 400))).toEqual(cells);
  });

  test('rotating against a wall does not stop the fall', () => {
    const game = start({ queue: 'T', level: 12 });
    game.press('left');
    for (let ms = 0; ms < 3000; ms += 20) tap(game, 'rotateCw', ms);
    expect(game.snapshot().board[19]).toContain('T');
  });

  test('dasCut pauses the repeat after a rotation and after a new piece', () => {
    const game = start({ queue: 'TO', handling: { das: 50, arr: 20, dasCut: 40 } });
    game.press('left');
    const col = leftOf(tap(game, 'rotateCw', 45));
    expect([84, 85].map((ms) => leftOf(at(game, ms)))).toEqual([col, col - 1]);
    drop(game);
    expect([124, 125].map((ms) => leftOf(at(game, ms)))).toEqual([4, 3]);
  });

  test.each([true, false])('with initialActions %s, a rotation key that is down turns the new piece or not', (isOn) => {
    const game = start({ queue: 'OI', initialActions: isOn });
    game.press('rotateCw');
    expect(cellsOf(drop(game))).toEqual(cellsOf(tap(start({ queue: 'I' }), isOn ? 'rotateCw' : '')));
  });

  test('without gravity a piece neither falls nor locks by itself', () => {
    const game = tap(start({ gravity: false }), 'softDrop '.repeat(18));
    tap(game, rules === 'modern' ? 'softDrop' : '');
    expect([topOf(at(game, 1e6)), piecesOf(game)]).toEqual([18, 0]);
    expect([topOf(at(drop(game), 2e6)), piecesOf(game)]).toEqual([topOf(start()), 1]);
  });

  test('time spent without gravity does not count when it comes back', () => {
    const game = start({ gravity: false });
    const top = topOf(game);
    game.tune(60_000, { gravity: true });
    expect([60_499, 61_000].map((ms) => topOf(at(game, ms)) > top)).toEqual([false, true]);
  });
});

describe('initial actions', () => {
  const options = { queue: 'OTI', initialActions: true };

  test('hold goes first, and the piece that it brings out takes the rotation', () => {
    const game = pageGame({ ...options, held: 'L' });
    for (const action of ['hold', 'rotateCcw', 'hardDrop']) game.press(action);
    expect(game.snapshot().held.kind).toBe('T');
    expect(cellsOf(game)).toEqual(cellsOf(tap(modern({ queue: 'O' }), 'rotateCcw')));
    game.release('hardDrop');
    game.press('hardDrop');
    expect(cellsOf(game)).toEqual(cellsOf(tap(modern({ queue: 'T' }), 'rotateCcw')));
  });

  test('each key held before the start acts once on the first piece, but a hard drop does not', () => {
    const game = pageGame(options);
    for (const action of ['hold', 'rotateCw', 'rotate180', 'hardDrop']) game.carry(action);
    expect(game.snapshot()).toMatchObject({ pieces: 0, held: { kind: 'O' } });
    expect(cellsOf(game)).toEqual(cellsOf(tap(modern({ queue: 'T' }), 'rotateCcw')));
  });

  test('a key held through a pause does not act on a piece that was already falling', () => {
    const game = pageGame({ ...options, queue: 'T' });
    const before = at(game, 300).snapshot();
    for (const action of ['hold', 'rotateCw']) game.carry(action, 300);
    expect(game.snapshot()).toEqual(before);
  });
});

test('a change of handling applies from its time, in whole milliseconds, and replays as it was made', () => {
  const game = pageGame();
  const handling = { ...game.world.state.tuning.handling, das: 16.7, arr: 0 };
  game.tune(100, { handling });
  handling.das = 900;
  game.press('left');
  expect([115, 116].map((ms) => leftOf(at(game, ms)))).toEqual([3, 0]);
  expect(playReplay(replayOf(game.world)).snapshot()).toEqual(game.snapshot());
});

test('a game can start with a piece in hold, unless its rules have no hold', () => {
  const game = tap(modern({ queue: 'T', held: 'i' }), 'hold');
  expect(game.snapshot()).toMatchObject({ falling: { kind: 'I', label: 'So' }, held: { kind: 'T', label: 'JF' } });
  expect(createGame({ held: 'I' }).snapshot().held).toBeNull();
});
