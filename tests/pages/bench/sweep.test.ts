import { expect, test, vi } from 'vitest';
import { goesOn, sweepCounts } from '../../../src/pages/bench/measure/sweep.ts';

// Pixi cannot be imported on Node 20.
vi.mock('pixi.js', () => ({}));

test.each([
  ['board', 200, [30_000, 100_000]],
  ['storm', 500, [30_000, 100_000]],
  ['storm', 250_000, [100_000, 250_000]],
  ['storm', 1_000_000, [300_000, 1_000_000]],
])('after the %s of %i, a sweep ends with %j', (scene, size, last) => {
  expect(sweepCounts({ scene, size }).slice(-2)).toEqual(last);
});

test.each([
  [[], true],
  [[1, 140], true],
  [[1, 160], false],
  [[400, 450], true],
  [[400, 900], false],
])('after frames of %j ms, a contender goes on: %s', (times, expected) => {
  expect(
    goesOn(
      times.map((frameMs) => ({ contender: 'sprites', frameMs })),
      'sprites',
    ),
  ).toBe(expected);
});
