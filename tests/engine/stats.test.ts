import { expect, test } from 'vitest';
import { advanceTo, press, release } from '../../src/engine/clock.ts';
import { startWorld } from '../../src/engine/start.ts';
import { keysPerPiece, piecesPerSecond, trackStats } from '../../src/engine/stats/stats.ts';

/** `left!` is held until the piece is at the wall. */
function played(queue, keys) {
  const world = startWorld({ rules: 'modern', queue });
  const stats = trackStats(world);
  for (const key of `${keys} hardDrop`.split(' ')) {
    press(world, key.replace('!', ''));
    if (key.endsWith('!')) advanceTo(world, world.state.timeMs + 400);
    release(world, key.replace('!', ''));
  }
  return { world, stats };
}

test.each([
  ['O', 'left!', 0],
  ['O', 'left! right', 0],
  ['O', 'left left left', 1],
  ['O', 'rotateCw', 1],
  ['T', 'rotateCcw', 0],
  ['T', 'rotateCw rotateCw rotateCw', 1],
  ['T', 'rotateCw rotateCw', 0],
  ['S', 'rotateCw rotateCw', 1],
  ['TO', 'left right hold left', 0],
])('%s placed by "%s" makes %i finesse faults', (queue, keys, faults) => {
  expect(played(queue, keys).stats.faults).toBe(faults);
});

test('pace counts every press, and the pieces locked', () => {
  const { world, stats } = played('O', 'left! right');
  expect([piecesPerSecond(world), keysPerPiece(world, stats)]).toEqual([2.5, 3]);
});

test('the rows of one flick count as one key, and taps on Down as one each', () => {
  const keysOf = (gapMs) => {
    const world = startWorld({ rules: 'modern' });
    const stats = trackStats(world);
    for (let row = 0; row < 5; row++) {
      advanceTo(world, row * gapMs);
      press(world, 'softDrop');
      release(world, 'softDrop');
    }
    return stats.keys;
  };
  expect([keysOf(16), keysOf(120)]).toEqual([1, 5]);
});
