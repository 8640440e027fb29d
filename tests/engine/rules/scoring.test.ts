import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../../src/engine/rules/rule-sets.ts';
import { at, drop, modern, rows, scoreOf, tap } from '../support/play.ts';

const start = (options) => modern({ handling: { softDrop: 0 }, ...options });

/** What the lock alone earns after `actions`, without the points for dropping. */
function earned(game, actions = '') {
  const before = scoreOf(tap(game, `${actions} softDrop`));
  return scoreOf(drop(game)) - before;
}

const I_TO_THE_LEFT = 'rotateCw left left left left left';
const T_SLOT = ['...#......', '###...####', '####.#####'];
const INTO_T_SLOT = 'rotateCw softDrop rotateCw';

test.each([
  ['none', [0, 100, 300, 500, 800]],
  ['mini', [100, 200, 400, 800]],
  ['full', [400, 800, 1200, 1600]],
])('a spin of %s scores %j by lines, and half as much again back-to-back', (spin, table) => {
  const points = (backToBack) =>
    table.map((_, lines) => RULE_SETS.modern.points({ lines, spin, backToBack, emptied: false, combo: 1 }));
  expect(points(false)).toEqual(table);
  expect(points(true)).toEqual(table.map((value) => value * 1.5));
});

describe('a T-spin', () => {
  test('is full with both corners beside the nose filled, and a hard drop of no rows keeps it', () => {
    const game = start({ queue: 'T', level: 2, board: T_SLOT });
    expect(earned(game, INTO_T_SLOT)).toBe(2400);
    expect(game.snapshot().lastClear).toEqual({ lines: 2, spin: 'full' });
  });

  test('counts when the piece locks by itself', () => {
    const game = at(tap(start({ queue: 'T', board: T_SLOT }), INTO_T_SLOT), 500);
    expect(game.snapshot().lastClear).toEqual({ lines: 2, spin: 'full' });
  });

  test('is a mini with one of them open, and the wall counts as corners', () => {
    const game = start({ queue: 'T', board: ['.#########'] });
    expect(earned(game, 'left left left softDrop rotateCw')).toBe(200);
    expect(game.snapshot().lastClear).toEqual({ lines: 1, spin: 'mini' });
  });

  test('is full with one of them open if the turn took the last kick', () => {
    const board = ['#.........', '..........', '.####.....', '..#.......', '..#.......'];
    const game = start({ queue: 'T', board });
    expect(earned(game, 'softDrop left left left rotateCw')).toBe(400);
    expect(game.snapshot().lastClear).toEqual({ lines: 0, spin: 'full' });
  });

  test('needs three corners', () => {
    const game = drop(start({ queue: 'T', board: T_SLOT.slice(1) }), INTO_T_SLOT);
    expect(game.snapshot().lastClear).toEqual({ lines: 2, spin: 'none' });
  });

  test.each([
    ['a hard drop', (game) => drop(game)],
    ['gravity', (game) => at(game, 19_000)],
  ])('is lost when %s moves the piece after its turn', (_, land) => {
    const game = tap(start({ queue: 'T', board: ['...#......', '####.#####'] }), 'rotateCw');
    expect(land(game).snapshot().lastClear).toEqual({ lines: 1, spin: 'none' });
  });
});

test.each([
  [1, 'I', '', ['###....###'], 100 + 800],
  [2, 'O', '', rows(2, '####..####'), 300 + 1200],
  [3, 'J', 'rotateCw', ['####..####', ...rows(2, '####.#####')], 500 + 1800],
  [4, 'I', I_TO_THE_LEFT, rows(4, '.#########'), 800 + 2000],
])('emptying the board with %i lines earns a bonus', (_, queue, actions, board, points) => {
  expect(earned(start({ queue, board, level: 2 }), actions)).toBe(2 * points);
});

describe('back-to-back', () => {
  const well = (depth) => rows(depth, '.#########');

  test('outlives a piece that clears nothing', () => {
    const game = start({ queue: 'IOI', board: well(9) });
    expect([earned(game, I_TO_THE_LEFT), earned(game), earned(game, I_TO_THE_LEFT)]).toEqual([800, 0, 1200]);
  });

  test('is broken by a plain clear', () => {
    const game = start({ queue: 'III', board: [...well(6), ...rows(2, '.########.'), ...well(4)] });
    const points = rows(3, I_TO_THE_LEFT).map((actions) => earned(game, actions));
    expect(points).toEqual([800, 300 + 50, 800 + 100]);
  });

  test('raises the bonus for an emptied board to 3200, and leaves the combo as it is', () => {
    const game = start({ queue: 'II', board: well(8) });
    expect([earned(game, I_TO_THE_LEFT), earned(game, I_TO_THE_LEFT)]).toEqual([800, 1200 + 3200 + 50]);
  });

  test('links a spin to a four-line clear', () => {
    const game = start({ queue: 'TI', board: [...T_SLOT, ...well(4)] });
    expect([earned(game, INTO_T_SLOT), earned(game, I_TO_THE_LEFT)]).toEqual([1200, 1200 + 50]);
  });
});

test('each clearing piece in a row adds 50 more, until one clears nothing', () => {
  const game = start({ queue: 'OOOOO', level: 2, board: rows(9, '####..####'), mode: 'zen' });
  const points = ['', '', '', 'left left', ''].map((actions) => earned(game, actions));
  expect(points).toEqual([600, 700, 800, 0, 600]);
});
