import { describe, expect, test } from 'vitest';
import { createGame } from '../../../src/engine/index.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { drawBag } from '../../../src/engine/rules/randomizers.ts';
import { at, clearLines, dealOf, drop, leftOf, RULES, rows, scoreOf, stackOf, tap, topOf } from '../support/play.ts';

const FIRST_FALL_MS = { neon: 800, classic: 500, modern: 1000 };

describe.each(RULES)('%s', (rules) => {
  const start = (options = {}) => createGame({ rules, queue: 'OOOOO', ...options });

  test('walls, blocks and the floor stop a piece', () => {
    expect(leftOf(tap(start(), 'left '.repeat(9)))).toBe(0);
    expect(leftOf(tap(start(), 'right '.repeat(9)))).toBe(8);
    expect(leftOf(tap(start({ board: rows(20, '.#........') }), 'left '.repeat(9)))).toBe(2);
    expect(drop(start()).snapshot().board.slice(18)).toEqual(['....OO....', '....OO....']);
  });

  test('pieces are labelled JF and So in turn, in the preview and on all four locked blocks', () => {
    const game = start();
    expect(game.snapshot()).toMatchObject({ falling: { label: 'JF' } });
    expect(game.snapshot().next[0]).toEqual({ kind: 'O', label: 'So' });
    const { blocks, falling, next } = drop(drop(game)).snapshot();
    expect(blocks.map(({ label }) => label)).toEqual([...rows(4, 'So'), ...rows(4, 'JF')]);
    expect([falling.label, next[0].label]).toEqual(['JF', 'So']);
  });

  test('blocks above a cleared row come down and keep their label', () => {
    expect(drop(start({ board: ['####..####'] })).snapshot().blocks).toEqual([
      { row: 19, col: 4, kind: 'O', label: 'JF' },
      { row: 19, col: 5, kind: 'O', label: 'JF' },
    ]);
  });

  test('each row comes down by the number of full rows below it', () => {
    const board = ['Z.........', '#########.', 'S.#######.', '#########.', 'T.#######.'];
    const game = drop(start({ board, queue: 'I' }), `rotateCw ${'right '.repeat(9)}`);
    expect(stackOf(game)).toEqual(['Z.........', 'S.#######I', 'T.#######I']);
  });

  test('the next piece appears in the millisecond of a clear', () => {
    const game = drop(at(start({ board: ['####..####'], queue: 'OT' }), 7));
    expect(game.snapshot()).toMatchObject({ time: 7, lines: 1, pieces: 1, falling: { kind: 'T' } });
  });

  test('the level rises every ten lines, and a clear is scored at the level before it', () => {
    const game = clearLines(start({ level: 3, queue: 'O'.repeat(30) }), 6);
    const scores = [scoreOf(game), scoreOf(clearLines(game, 2))];
    expect(game.snapshot().level).toBe(3);
    scores.push(scoreOf(clearLines(game, 2)));
    expect(game.snapshot().level).toBe(4);
    scores.push(scoreOf(clearLines(game, 2)));
    expect(scores[2] - scores[1]).toBe(scores[1] - scores[0]);
    expect(scores[3] - scores[2]).toBeGreaterThan(scores[2] - scores[1]);
  });

  test.each([
    ['a new piece', (game) => drop(game)],
    ['a row that the player drops', (game) => tap(game, 'softDrop')],
  ])('%s restarts the gravity timer', (_, act) => {
    const game = act(at(start(), 300));
    const top = topOf(game);
    expect(topOf(at(game, 299 + FIRST_FALL_MS[rules]))).toBe(top);
    expect(topOf(at(game, 300 + FIRST_FALL_MS[rules]))).toBe(top + 1);
  });

  test('a soft drop and gravity that are due together move one row', () => {
    const ms = FIRST_FALL_MS[rules];
    const game = start({ handling: { das: ms, softDrop: ms } });
    game.press('softDrop');
    const top = topOf(game);
    expect(topOf(at(game, ms))).toBe(top + 1);
  });

  test('a sideways repeat runs before the gravity that is due with it', () => {
    const ms = FIRST_FALL_MS[rules];
    // A step to the left puts the piece on the pillar; a step down first would put it beside it.
    const game = start({ board: rows(rules === 'modern' ? 19 : 18, '..#.......'), handling: { das: ms, arr: 9000 } });
    game.press('left');
    expect(stackOf(at(game, ms + 500))[0]).toBe('..OO......');
  });

  test('a timer runs before a key edge of the same millisecond', () => {
    const game = start();
    game.press('left');
    game.release('left', 150);
    expect(leftOf(game)).toBe(2);
  });

  test('a direction moves at the press, after das, and then every arr', () => {
    const game = start({ handling: { das: 100, arr: 20 } });
    game.press('left', 10);
    expect([10, 109, 110, 129, 130, 149, 150].map((ms) => leftOf(at(game, ms)))).toEqual([3, 3, 2, 2, 1, 1, 0]);
  });

  test('the later direction wins, and hands back to the other, which waits das again', () => {
    const game = start({ handling: { das: 100, arr: 50 } });
    game.press('left');
    game.press('right', 90);
    expect([90, 189, 190].map((ms) => leftOf(at(game, ms)))).toEqual([4, 4, 5]);
    game.release('right', 200);
    expect([200, 299, 300, 350].map((ms) => leftOf(at(game, ms)))).toEqual([5, 5, 4, 3]);
  });

  test('releasing the earlier direction does not disturb the later', () => {
    const game = start({ handling: { das: 100 } });
    game.press('left');
    game.press('right', 10);
    game.release('left', 50);
    expect([109, 110].map((ms) => leftOf(at(game, ms)))).toEqual([4, 5]);
  });

  test('a blocked repeat happens in the millisecond that frees it', () => {
    const board = ['..#.......', ...rows(19, '..........')];
    const game = start({ board, handling: { das: 50, arr: 7000 } });
    game.press('left');
    const freedMs = FIRST_FALL_MS[rules] * (rules === 'modern' ? 2 : 1);
    expect([freedMs - 1, freedMs].map((ms) => leftOf(at(game, ms)))).toEqual([3, 2]);
  });

  test('the randomizer starts afresh after the queue', () => {
    expect(dealOf({ rules, queue: 'tio' }, 17)).toBe(`TIO${dealOf({ rules }, 14)}`);
  });

  test('the game is over when the new piece does not fit, and then nothing changes', () => {
    const game = start({ board: rows(rules === 'modern' ? 19 : 18, '....##....') });
    const ended = drop(at(game, 5)).snapshot();
    expect(ended).toMatchObject({ phase: 'over', time: 5, pieces: 1, falling: null });
    expect(tap(game, 'left softDrop', 9000).snapshot()).toEqual(ended);
  });
});

test.each(['neon', 'modern'])('%s deals shuffled bags of seven', (rules) => {
  const bags = dealOf({ rules, seed: 5 }, 70).match(/.{7}/g);
  expect(bags.map((bag) => [...bag].sort().join(''))).toEqual(rows(10, 'IJLOSTZ'));
});

test('every order of a bag is equally likely', () => {
  const random = createRandom(5);
  const counts = new Map();
  for (let i = 0; i < 5040 * 20; i++) {
    const order = drawBag(random).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 20) ** 2 / 20, 0);
  expect(counts.size).toBe(5040);
  // Four standard deviations.
  expect(Math.abs(chiSquared - 5039)).toBeLessThan(400);
});
