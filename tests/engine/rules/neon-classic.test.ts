import { describe, expect, test } from 'vitest';
import { createGame } from '../../../src/engine/index.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { RULE_SETS } from '../../../src/engine/rules/rule-sets.ts';
import { at, cellsOf, drop, leftOf, piecesOf, rows, scoreOf, tap, textOf, topOf } from '../support/play.ts';

describe('neon', () => {
  const FRAMES = {
    I: '10 11 12 13',
    O: '11 12 21 22',
    T: '11 20 21 22',
    S: '11 12 20 21',
    Z: '10 11 21 22',
    J: '10 20 21 22',
    L: '12 20 21 22',
  };

  test('is the default', () => {
    expect(createGame().replay().options.rules).toBe('neon');
  });

  test.each(Object.entries(FRAMES))('%s appears in a frame at (-1, 3), and turns in it', (queue, frame) => {
    const game = createGame({ queue });
    let cells = frame.split(' ').map((cell) => [...cell].map(Number));
    for (let turn = 0; turn < 5; turn++) {
      expect(cellsOf(game)).toEqual(cells.sort().map(([row, col]) => [row - 1, col + 3]));
      tap(game, 'rotateCw');
      cells = cells.map(([row, col]) => [col, 3 - row]);
    }
  });

  test.each([
    ['..........', 5],
    ['.....#....', 4],
    ['....##....', 6],
    ['....###...', 3],
    ['...####...', 7],
  ])('an I that turns over %s takes column %i', (row, col) => {
    expect(leftOf(tap(createGame({ queue: 'I', board: rows(19, row) }), 'rotateCw'))).toBe(col);
  });

  test('a turn with no room within two columns does nothing', () => {
    const game = createGame({ queue: 'I', board: rows(19, '...#####..') });
    expect(textOf(cellsOf(tap(game, 'rotateCw')))).toBe('(0,3)(0,4)(0,5)(0,6)');
  });

  test('blocks locked above the board are kept, and come down with a clear', () => {
    const game = createGame({ queue: 'II', board: [...rows(16, '.########.'), '.#########'] });
    drop(game, 'rotateCw right right');
    expect(game.snapshot().blocks[0]).toEqual({ row: -1, col: 7, kind: 'I', label: 'JF' });
    drop(game, 'rotateCw left left left left left');
    expect(game.snapshot().blocks[0]).toEqual({ row: 0, col: 7, kind: 'I', label: 'JF' });
  });
});

describe('classic', () => {
  const classic = (options) => createGame({ rules: 'classic', ...options });

  test.each([
    ['I', '(0,3)(0,4)(0,5)(0,6)', '(0,3)(1,3)(2,3)(3,3)'],
    ['J', '(0,4)(0,5)(0,6)(1,6)', '(0,5)(1,5)(2,4)(2,5)'],
    ['L', '(0,4)(0,5)(0,6)(1,4)', '(0,4)(0,5)(1,5)(2,5)'],
    ['O', '(0,4)(0,5)(1,4)(1,5)', '(0,4)(0,5)(1,4)(1,5)'],
    ['S', '(0,5)(0,6)(1,4)(1,5)', '(0,4)(1,4)(1,5)(2,5)'],
    ['T', '(0,4)(0,5)(0,6)(1,5)', '(0,5)(1,4)(1,5)(2,5)'],
    ['Z', '(0,4)(0,5)(1,5)(1,6)', '(0,5)(1,4)(1,5)(2,4)'],
  ])('%s appears at %s, and turns about its top left to %s', (queue, first, turned) => {
    const game = classic({ queue });
    expect(textOf(cellsOf(game))).toBe(first);
    expect(textOf(cellsOf(tap(game, 'rotateCw')))).toBe(turned);
    expect(textOf(cellsOf(tap(game, 'rotateCw rotateCw rotateCw')))).toBe(first);
  });

  test('there are no kicks', () => {
    const game = tap(classic({ queue: 'T' }), 'rotateCw right right right right');
    const before = cellsOf(game);
    expect(cellsOf(tap(game, 'rotateCw'))).toEqual(before);
  });

  test('each piece is equally likely, whatever came before', () => {
    const random = createRandom(1);
    const pairs = new Array(49).fill(0);
    for (let i = 0; i < 49_000; i++) pairs[RULE_SETS.classic.draw(random)[0] * 7 + RULE_SETS.classic.draw(random)[0]]++;
    expect(Math.min(...pairs)).toBeGreaterThan(880);
    expect(Math.max(...pairs)).toBeLessThan(1120);
  });
});

describe.each([
  { rules: 'neon', rowMs: [800, 735, 150, 100, 100], dropPoints: 1, linePoints: [100, 300, 500, 800] },
  { rules: 'classic', rowMs: [500, 460, 100, 100, 100], dropPoints: 0, linePoints: [40, 100, 300, 1200] },
])('$rules', ({ rules, rowMs, dropPoints, linePoints }) => {
  const start = (options = {}) => createGame({ rules, queue: 'OOO', ...options });

  test.each([1, 2, 11, 12, 99].map((level, i) => [level, rowMs[i]]))('level %i falls every %i ms', (level, ms) => {
    const game = start({ level });
    expect([ms - 1, ms, 2 * ms - 1, 2 * ms].map((timeMs) => topOf(at(game, timeMs)))).toEqual([0, 1, 1, 2]);
    expect(scoreOf(game)).toBe(0);
  });

  test('a piece locks when gravity fails to move it, and not before', () => {
    const game = start();
    expect([19 * rowMs[0] - 1, 19 * rowMs[0]].map((ms) => piecesOf(at(game, ms)))).toEqual([0, 1]);
  });

  test(`Down scores ${dropPoints} a row, and nothing when it locks the piece`, () => {
    const game = tap(start(), 'softDrop '.repeat(18));
    expect(game.snapshot()).toMatchObject({ pieces: 0, score: 18 * dropPoints });
    expect(tap(game, 'softDrop').snapshot()).toMatchObject({ pieces: 1, score: 18 * dropPoints });
  });

  test('a held Down repeats after das, every softDrop', () => {
    const game = start({ handling: { das: 100, softDrop: 10 } });
    game.press('softDrop');
    expect([0, 99, 100, 109, 110].map((ms) => topOf(at(game, ms)))).toEqual([1, 1, 2, 2, 3]);
  });

  test.each([0, 10])('a Down held at softDrop %i stops at a lock until it is pressed again', (softDrop) => {
    const game = start({ handling: { das: 100, softDrop } });
    game.press('softDrop');
    expect([piecesOf(at(game, 500)), topOf(game)]).toEqual([1, 0]);
    game.release('softDrop');
    game.press('softDrop');
    expect(topOf(game)).toBe(1);
  });

  test('a held Down also stops at a lock by gravity', () => {
    const game = start({ level: 20, board: rows(17, '....#.....'), queue: 'OI', handling: { das: 150 } });
    tap(game, 'left');
    game.press('softDrop');
    expect([piecesOf(at(game, 199)), topOf(game)]).toEqual([1, 0]);
  });

  test.each(linePoints.map((points, i) => [i + 1, points]))('%i lines score %i times the level', (lines, points) => {
    const game = start({ queue: 'I', level: 3, board: rows(lines, '.#########') });
    drop(game, `rotateCw ${'left '.repeat(5)}`);
    const rowsDropped = rules === 'neon' ? 17 : 16;
    expect(scoreOf(game)).toBe(3 * points + rowsDropped * dropPoints);
    expect(game.snapshot().lastClear).toEqual({ lines, spin: 'none' });
  });

  test('there is one preview, and no hard drop, hold or other rotation', () => {
    const game = start({ queue: 'T' });
    const before = game.snapshot();
    expect(before.next).toHaveLength(1);
    for (const action of ['hardDrop', 'hold', 'rotateCcw', 'rotate180']) {
      expect(tap(game, action).snapshot()).toEqual(before);
    }
  });

  test('a board that leaves no room for the first piece is over at once', () => {
    expect(start({ board: rows(20, '....#.....') }).snapshot()).toMatchObject({ phase: 'over', time: 0 });
  });
});
