import { expect, test } from 'vitest';
import { advanceTo, press, release } from '../../src/engine/clock.ts';
import { runAtOnce } from '../../src/engine/replay/job.ts';
import { buildTimeline, seek } from '../../src/engine/replay/timeline.ts';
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
  ['T', 'rotate180', 0],
  ['T', 'rotate180 left! right', 0],
  ['T', 'rotate180 left! left', 1],
  ['T', 'right! right rotate180', 1],
  ['TO', 'hold left', 0],
  ['TO', 'left right hold left', 1],
  ['TO', 'rotateCw hold', 1],
  ['TO', 'left right hold left left left', 1],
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

test.each([
  ['a slow drag to the wall', 'LLLL', 150, 0, 0],
  ['a drag that goes on past the wall', 'LLLLLL', 16, 0, 0],
  ['a sweep to the wall within one event', 'RRRRR', 0, 0, 0],
  ['a drag that stops short', 'LLL', 40, 0, 0],
  ['a drag to the wall and one back', 'LLLLR', 40, 0, 0],
  ['a drag there and back', 'LLRR', 40, 0, 1],
  ['tapping a key to the wall', 'LLLL', 60, 20, 1],
])('%s gets the same finesse live and in its replay', (_, steps, gapMs, heldMs, faults) => {
  const options = { rules: 'modern', queue: 'O' };
  const world = startWorld(options);
  const stats = trackStats(world);
  for (const step of steps) {
    const side = step === 'L' ? 'left' : 'right';
    press(world, side, world.state.timeMs + gapMs);
    release(world, side, world.state.timeMs + heldMs);
  }
  press(world, 'hardDrop');
  const timeline = runAtOnce(buildTimeline(startWorld(options), world.log, world.state.timeMs));
  expect(stats.faults).toBe(faults);
  expect(seek(timeline, world.state.timeMs).stats).toEqual(stats);
});
