import { describe, expect, test } from 'vitest';
import { press } from '../../../src/engine/clock.ts';
import { createGame } from '../../../src/engine/index.ts';
import { resultOf } from '../../../src/engine/snapshot.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { tallyOf } from '../../../src/engine/world.ts';
import { at, clearLines, drop, RULES, rows, scoreOf, tap } from '../support/play.ts';

describe.each(RULES)('%s', (rules) => {
  const start = (mode, options = {}) => createGame({ rules, mode, queue: 'O'.repeat(120), ...options });

  test('marathon goes on past 40 lines and two minutes, and levels up', () => {
    const game = at(clearLines(start('marathon', { gravity: false }), 42), 130_000);
    expect(game.snapshot()).toMatchObject({ phase: 'playing', lines: 42, level: 5, time: 130_000 });
  });

  test('sprint is finished at 40 lines, at its starting level, and its time stops', () => {
    const game = at(clearLines(start('sprint', { level: 2 }), 38), 321);
    expect(game.snapshot().phase).toBe('playing');
    at(clearLines(game, 2), 5000);
    expect(game.snapshot()).toMatchObject({ phase: 'finished', lines: 40, level: 2, time: 321, falling: null });
  });

  test('ultra is finished at 120,000 ms, and a key at that time is too late', () => {
    const game = at(start('ultra', { gravity: false }), 119_999);
    expect(game.snapshot().phase).toBe('playing');
    tap(game, 'softDrop', 120_000);
    expect(at(game, 200_000).snapshot()).toMatchObject({ phase: 'finished', time: 120_000, score: 0, falling: null });
  });

  test.each(['marathon', 'sprint', 'ultra'])('%s is over at a top-out', (mode) => {
    const { phase, time } = at(start(mode, { level: 20 }), 500_000).snapshot();
    expect(phase).toBe('over');
    expect(time).toBeLessThan(120_000);
  });

  test('zen keeps its level, and a top-out empties the board and keeps the score', () => {
    const game = clearLines(start('zen'), 10);
    const score = scoreOf(game);
    for (let piece = 0; piece < (rules === 'modern' ? 11 : 10); piece++) drop(game);
    expect(game.snapshot()).toMatchObject({
      phase: 'playing',
      level: 1,
      lines: 10,
      blocks: [],
      falling: { kind: 'O' },
    });
    expect(scoreOf(game)).toBeGreaterThanOrEqual(score);
  });
});

test.each([
  ['sprint', 'finished'],
  ['marathon', 'over'],
])('when the fortieth line leaves no room for the next piece, %s is %s', (mode, phase) => {
  // The upright I clears row 2, and its top stays where the O appears.
  const world = startWorld({ mode, queue: 'IO', board: ['#####.####', ...rows(17, '.#########')] });
  tallyOf(world).lines = 39;
  press(world, 'rotateCw');
  press(world, 'softDrop');
  expect(resultOf(world)).toMatchObject({ phase, lines: 40 });
});
