import { expect, test, vi } from 'vitest';
import { Role } from '../../../src/engine/components/blocks.ts';
import { stackTopRow } from '../../../src/engine/grid.ts';
import { playReplay } from '../../../src/engine/index.ts';
import { createBlockList, rectOf } from '../../../src/pages/bench/contenders/block-list.ts';
import { USUAL_VIEW } from '../../../src/pages/bench/plan.ts';
import { isClipped } from '../../../src/pages/bench/scenes/fit.ts';
import { createPlayScene } from '../../../src/pages/bench/scenes/play.ts';
import recorded from '../../../src/pages/bench/scenes/play-replay.json';

// Pixi cannot be imported on Node 20, and a scene draws nothing.
vi.mock('pixi.js', () => ({}));

function listOf(scene) {
  const tile = { leftPx: -15, topPx: -15, widthPx: 60, heightPx: 60 };
  return createBlockList(scene, { tiles: new Map([...scene.looks()].map((look) => [look, tile])) });
}

function blocksOf(list) {
  list.read();
  return Array.from({ length: list.count }, (_, i) => ({ ...rectOf(list, i), look: list.looks[i] }));
}

function eachFrame(scene, read) {
  scene.recording.rewind();
  return Array.from({ length: scene.recording.frames }, () => {
    scene.step();
    return read();
  });
}

test('the recording is 720 frames of a modern game at 3.5 pieces a second', () => {
  expect(playReplay(recorded).snapshot()).toMatchObject({ time: 2000, pieces: 7, lines: 4 });
  expect(createPlayScene(USUAL_VIEW).recording.frames).toBe(720);
});

test('it shows a stack of middling height, a piece, its ghost, five previews and a hold that gets used', () => {
  const scene = createPlayScene(USUAL_VIEW);
  const [board] = scene.boards;
  const counts = () =>
    [Role.Falling, Role.Ghost, Role.Queued, Role.Held].map((role) => board.blocks.withRole[role].length);
  expect(counts()).toEqual([4, 4, 20, 4]);
  const heights = eachFrame(scene, () => 20 - stackTopRow(board.grid));
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([6, 10]);
  expect(new Set(eachFrame(scene, () => board.isHoldUsed))).toEqual(new Set([false, true]));
});

test('every turn plays the same frames, and most of them change nothing', () => {
  const scene = createPlayScene(USUAL_VIEW);
  const list = listOf(scene);
  const [first, second] = [1, 2].map(() => eachFrame(scene, () => JSON.stringify(blocksOf(list))));
  expect(second).toEqual(first);
  expect(new Set(first).size).toBeGreaterThan(30);
  expect(new Set(first).size).toBeLessThan(72);
});

test('a list that skips what has not changed holds every block, and each change is in a dirty rectangle', () => {
  const scene = createPlayScene(USUAL_VIEW);
  const list = listOf(scene);
  const holds = (a, b) => a.left <= b.left && a.top <= b.top && a.right >= b.right && a.bottom >= b.bottom;
  const notIn = (blocks, others) => blocks.filter((a) => !others.some((b) => a.look === b.look && holds(a, b)));
  let before = blocksOf(list);
  // Past the end, so that it rewinds once.
  for (let frame = 0; frame < 730; frame++) {
    scene.step();
    const now = blocksOf(list);
    const changed = [...notIn(now, before), ...notIn(before, now)];
    expect(changed.filter((block) => !list.dirty.some((rect) => holds(rect, block)))).toEqual([]);
    expect(list.dirty.length > 0).toBe(changed.length > 0);
    if (changed.length > 0 || frame % 20 === 0) expect(now).toEqual(blocksOf(listOf(scene)));
    before = now;
  }
});

test.each([
  [null, 31, false],
  [1, 1, false],
  [20, 20, false],
  [128, 128, true],
])('with a cell size of %s, its well has cells of %i px', (cellPx, drawnPx, clipped) => {
  const scene = createPlayScene({ ...USUAL_VIEW, cellPx });
  expect([scene.places[0].cellPx, isClipped(scene, USUAL_VIEW.canvas)]).toEqual([drawnPx, clipped]);
});
