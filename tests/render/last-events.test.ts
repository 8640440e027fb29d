import { expect, test, vi } from 'vitest';
import { advanceTo, press, release } from '../../src/engine/clock.ts';
import { Role } from '../../src/engine/components/blocks.ts';
import { startWorld } from '../../src/engine/start.ts';
import { listen } from '../../src/engine/world.ts';
import { joinsOf } from '../../src/render/blocks/joins.ts';
import { createBoardLight } from '../../src/render/board-light.ts';
import { createStageUniforms } from '../../src/render/uniforms.ts';

// Pixi reads it as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

function play(options, isCalm = false) {
  const world = startWorld({ rules: 'modern', gravity: false, ...options });
  const uniforms = createStageUniforms();
  const light = createBoardLight({ uniforms, wells: { setLight() {} } }, 0);
  listen(world, (event) => light.onEvent(event, world, world.state.timeMs));
  return {
    world,
    dropAt(timeMs) {
      advanceTo(world, timeMs);
      press(world, 'hardDrop');
      release(world, 'hardDrop');
    },
    inputsAt(timeMs) {
      light.update(world, timeMs, 0, isCalm);
      const { iLastClear, iClearedRows, iLastLock } = uniforms.uniforms;
      return { clear: [...iLastClear], rows: iClearedRows, lock: [...iLastLock] };
    },
  };
}

const GAPS = ['####..####', '####..###.', '####..####', '####..####'];

test('shaders are told which rows went, and where the piece locked', () => {
  const { world, dropAt, inputsAt } = play({ queue: 'OO', board: GAPS });
  expect(inputsAt(0)).toEqual({ clear: [0, 1000], rows: 0, lock: [0, 0, 0, 1000] });
  const fromRow = Math.max(...world.blocks.withRole[Role.Falling].map((eid) => world.blocks.Cell.row[eid]));
  dropAt(1000);
  expect(inputsAt(1500)).toEqual({ clear: [2, 0.5], rows: 0b11 << 18, lock: [4.5, 18.5, 19 - fromRow, 0.5] });
  dropAt(2000);
  expect(inputsAt(2250)).toMatchObject({ clear: [1, 0.25], rows: 1 << 18 });
});

test('quick clears start the seconds again at most three times a second', () => {
  const { dropAt, inputsAt } = play({ queue: 'OOOOOOOO', board: Array(16).fill('####..####') });
  const starts = [];
  for (let timeMs = 1000; timeMs < 2000; timeMs += 125) {
    dropAt(timeMs);
    if (inputsAt(timeMs).clear[1] === 0) starts.push(timeMs);
  }
  expect(starts).toEqual([1000, 1375, 1750]);
});

test('under reduced motion, a clear and a lock are always long ago', () => {
  const { dropAt, inputsAt } = play({ queue: 'OO', board: GAPS }, true);
  dropAt(1000);
  const { clear, lock } = inputsAt(1000);
  expect([clear[1], lock[3]]).toEqual([1000, 1000]);
});

/** For each locked block, top row first, how many blocks it is joined to. */
function joinCounts({ blocks }) {
  const { row, col } = blocks.Cell;
  return blocks.withRole[Role.Locked]
    .toSorted((a, b) => row[a] - row[b] || col[a] - col[b])
    .map((eid) => joinsOf(blocks, Role.Locked, eid).toString(2).replaceAll('0', '').length);
}

test('two pieces of one kind that touch are not joined', () => {
  const { world, dropAt } = play({ queue: 'OOO' });
  for (const timeMs of [100, 200, 300]) dropAt(timeMs);
  expect(joinCounts(world)).toEqual(Array(12).fill(3));
});

test('what a clear leaves of a piece stays joined', () => {
  const { world, dropAt } = play({ queue: 'O', board: ['####..####'] });
  dropAt(100);
  expect(joinCounts(world)).toEqual([1, 1]);
});
