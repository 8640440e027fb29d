import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../../src/engine/rules/rule-sets.ts';
import { at, cellsOf, drop, leftOf, modern, piecesOf, rows, scoreOf, tap, textOf, topOf } from '../support/play.ts';

describe('a new piece', () => {
  test.each([
    ['I', '(-1,3)(-1,4)(-1,5)(-1,6)'],
    ['J', '(-2,3)(-1,3)(-1,4)(-1,5)'],
    ['L', '(-2,5)(-1,3)(-1,4)(-1,5)'],
    ['O', '(-2,4)(-2,5)(-1,4)(-1,5)'],
    ['S', '(-2,4)(-2,5)(-1,3)(-1,4)'],
    ['T', '(-2,4)(-1,3)(-1,4)(-1,5)'],
    ['Z', '(-2,3)(-2,4)(-1,4)(-1,5)'],
  ])('%s appears at %s, and drops one row if it can', (queue, text) => {
    const cells = cellsOf(modern({ queue, board: rows(20, '....#.....') }));
    expect(textOf(cells)).toBe(text);
    expect(cellsOf(modern({ queue }))).toEqual(cells.map(([row, col]) => [row + 1, col]));
  });

  test('has five previews after it', () => {
    const { next } = modern({ queue: 'TIOSZJL' }).snapshot();
    expect(next.map(({ kind, label }) => `${kind} ${label}`)).toEqual(['I So', 'O JF', 'S So', 'Z JF', 'J So']);
  });
});

describe('gravity', () => {
  test('follows the formula in whole microseconds, up to level 20', () => {
    for (let level = 1; level <= 30; level++) {
      const steps = Math.min(level, 20) - 1;
      expect(RULE_SETS.modern.gravityUs(level)).toBe(Math.round(1e6 * (0.8 - 0.007 * steps) ** steps));
    }
  });

  test.each([
    [1, 1000],
    [15, 7.059],
    [20, 0.455],
  ])('at level %i carries the remainder of %f ms a row', (level, rowMs) => {
    const game = modern({ level, queue: 'I' });
    for (let ms = 0; ms < 19 * rowMs; ms += Math.ceil(rowMs / 10))
      expect(topOf(at(game, ms))).toBe(Math.floor(ms / rowMs));
  });

  test('does not build up while the piece rests', () => {
    const game = modern({ level: 10, queue: 'O', board: rows(19, '....#.....') });
    tap(game, 'right', 400);
    expect([464, 465].map((ms) => topOf(at(game, ms)))).toEqual([-1, 0]);
  });
});

describe('soft drop', () => {
  function holdingDown(options) {
    const game = modern({ queue: 'III', ...options });
    game.press('softDrop');
    return game;
  }

  test('falls a row at the press and one every softDrop, for a point each', () => {
    const game = holdingDown({ handling: { softDrop: 20 } });
    expect([0, 19, 20, 39, 40].map((ms) => topOf(at(game, ms)))).toEqual([1, 1, 2, 2, 3]);
    expect(scoreOf(game)).toBe(3);
  });

  test('keeps the pace of a faster gravity, whose rows score', () => {
    const game = at(holdingDown({ level: 15 }), 71);
    expect([topOf(game), scoreOf(game)]).toEqual([11, 11]);
  });

  test('reaches the stack at once at softDrop 0, and never locks', () => {
    const game = holdingDown({ handling: { softDrop: 0 } });
    game.release('softDrop');
    expect(tap(game, 'softDrop', 499).snapshot()).toMatchObject({ pieces: 0, score: 19 });
  });

  test('carries over to the next piece', () => {
    const game = tap(holdingDown({ handling: { softDrop: 20 } }), 'hardDrop');
    expect(topOf(at(game, 40))).toBe(2);
  });
});

describe('hard drop', () => {
  test('scores 2 a row and locks at once', () => {
    expect(tap(modern({ queue: 'I' }), 'hardDrop').snapshot()).toMatchObject({ score: 38, pieces: 1, time: 0 });
  });

  test('is ignored for dropGuard after a piece locked by itself', () => {
    const game = tap(modern({ handling: { softDrop: 0, dropGuard: 80 } }), 'softDrop');
    expect([500, 579, 580, 580].map((ms) => piecesOf(tap(game, 'hardDrop', ms)))).toEqual([1, 1, 2, 3]);
  });
});

describe('the lock', () => {
  const resting = (options = {}) => tap(modern({ queue: 'O', handling: { softDrop: 0 }, ...options }), 'softDrop');
  const wiggle = (game, moves) => tap(game, rows(moves, 'rotateCw').join(' '));

  function lockTimeOf(game) {
    let { time } = game.snapshot();
    while (piecesOf(game) === 0) game.advanceTo(++time);
    return time;
  }

  test('comes after resting 500 ms', () => {
    expect(lockTimeOf(resting())).toBe(500);
  });

  test.each(['left', 'rotateCw', 'rotate180'])('is put off by %s, even of an O', (action) => {
    expect(lockTimeOf(tap(resting(), action, 400))).toBe(900);
  });

  test('is not put off by a move that fails', () => {
    expect(lockTimeOf(tap(resting({ board: ['...#......'] }), 'left', 400))).toBe(500);
  });

  test('comes at once with the fifteenth reset', () => {
    const game = wiggle(resting(), 14);
    expect([piecesOf(game), piecesOf(wiggle(game, 1))]).toEqual([0, 1]);
  });

  test('spends no reset on moves before the first rest', () => {
    const game = wiggle(modern({ queue: 'O', handling: { softDrop: 0 } }), 30);
    expect(piecesOf(wiggle(tap(game, 'softDrop'), 14))).toBe(0);
  });

  test('spends one reset on a whole slide at arr 0', () => {
    const game = resting({ handling: { softDrop: 0, das: 10, arr: 0 } });
    game.press('left');
    expect(leftOf(at(game, 10))).toBe(0);
    expect([piecesOf(wiggle(game, 12)), piecesOf(wiggle(game, 1))]).toEqual([0, 1]);
  });

  test('gives all the resets back at a new lowest row', () => {
    const game = tap(wiggle(resting({ board: ['....#.....'] }), 14), 'right softDrop');
    expect([piecesOf(wiggle(game, 14)), piecesOf(wiggle(game, 1))]).toEqual([0, 1]);
  });

  test('with no reset left waits for the piece to land, and no longer', () => {
    const game = tap(resting({ queue: 'T' }), `${'left right '.repeat(6)} left rotateCw rotateCcw`);
    expect(lockTimeOf(game)).toBe(1000);
    expect(game.snapshot().board[19]).toContain('TTT');
  });

  test('yields to a sideways repeat in its millisecond', () => {
    const game = resting({ board: ['....#.....'], handling: { softDrop: 0, das: 500 } });
    tap(game, 'left');
    game.press('right');
    expect([piecesOf(at(game, 500)), leftOf(game)]).toEqual([0, 5]);
  });
});

describe('hold', () => {
  test('takes the piece with its label, once a piece', () => {
    const game = tap(modern({ queue: 'TIO' }), 'hold hold');
    expect(game.snapshot()).toMatchObject({ held: { kind: 'T', label: 'JF' }, falling: { kind: 'I', label: 'So' } });
  });

  test('brings a piece out as new, with its label', () => {
    const game = drop(tap(modern({ queue: 'TIOS' }), 'rotateCw left softDrop hold'));
    tap(game, 'hold', 700);
    expect(game.snapshot().falling).toEqual(modern({ queue: 'T' }).snapshot().falling);
    expect(game.snapshot().next[0]).toEqual({ kind: 'S', label: 'So' });
    expect([1699, 1700].map((ms) => topOf(at(game, ms)))).toEqual([-1, 0]);
  });
});

describe('the game is over', () => {
  test('when a piece locks wholly above row 0', () => {
    const game = drop(modern({ queue: 'O', board: rows(19, '#####.....') }), 'left left left left');
    expect(game.snapshot().phase).toBe('playing');
    const higher = drop(modern({ queue: 'O', board: rows(20, '#####.....') }), 'left left left left');
    expect(higher.snapshot()).toMatchObject({ phase: 'over', falling: null });
    expect(higher.snapshot().blocks[0]).toMatchObject({ row: -2, col: 0 });
  });

  test('when the piece that comes out of hold does not fit', () => {
    const game = modern({ queue: 'OO', held: 'I', board: rows(19, '.......#..') });
    drop(game, 'right right');
    expect([game.snapshot().phase, tap(game, 'hold').snapshot().phase]).toEqual(['playing', 'over']);
  });
});
