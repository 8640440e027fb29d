import { expect, test, vi } from 'vitest';
import { HEIGHT_PX, WIDTH_PX } from '../../../src/pages/bench/plan.ts';
import { createBoardScene } from '../../../src/pages/bench/scenes/board.ts';
import { countBlocks, layersOf } from '../../../src/pages/bench/scenes/scene.ts';
import { createStormScene } from '../../../src/pages/bench/scenes/storm.ts';
import { createWallScene, layOutWall } from '../../../src/pages/bench/scenes/wall.ts';
import { lookOf } from '../../../src/render/block-data.ts';

// Pixi cannot be imported on Node 20, and a scene draws nothing.
vi.mock('pixi.js', () => ({}));

function blocksAfter(scene, steps: number) {
  for (let step = 0; step < steps; step++) scene.step();
  return layersOf(scene).flatMap(({ board, role, place }) =>
    board.blocks.withRole[role].map((eid) => ({
      xPx: place.xPx + board.blocks.Cell.col[eid] * place.cellPx,
      yPx: place.yPx + board.blocks.Cell.row[eid] * place.cellPx,
      look: lookOf(board, role, eid),
    })),
  );
}

test.each([
  ['board', () => createBoardScene('positions')],
  ['storm', () => createStormScene(300)],
  ['wall', () => createWallScene(4)],
])('the %s is the same in every run, on whole pixels, and in looks that the rivals have baked', (_, create) => {
  const blocks = blocksAfter(create(), 200);
  const baked = new Set(create().looks());
  expect(blocks.length).toBeGreaterThan(50);
  expect(blocksAfter(create(), 200)).toEqual(blocks);
  expect(blocks.filter(({ xPx, yPx, look }) => xPx % 1 || yPx % 1 || !baked.has(look))).toEqual([]);
});

test('the board is full', () => {
  expect(countBlocks(layersOf(createBoardScene('nothing')))).toBe(200);
});

test('every block of the storm moves in every step, and none leaves the canvas', () => {
  const scene = createStormScene(500);
  const [before, after] = [blocksAfter(scene, 700), blocksAfter(scene, 1)];
  expect(after.filter(({ xPx, yPx }, index) => xPx === before[index].xPx || yPx === before[index].yPx)).toEqual([]);
  expect(after.filter(({ xPx, yPx }) => xPx < 0 || yPx < 0 || xPx + 8 > WIDTH_PX || yPx + 8 > HEIGHT_PX)).toEqual([]);
});

test.each([
  [1, 1280, 720],
  [60, 360, 500],
  [1000, 1280, 720],
  [1000, 360, 500],
])('%i wells fit in %ix%i pixels, and none overlaps another', (games, widthPx, heightPx) => {
  const places = layOutWall(games, widthPx, heightPx);
  const [wellX, wellY] = [10 * places[0].cellPx, 20 * places[0].cellPx];
  const isOutside = ({ xPx, yPx }) => xPx < 0 || yPx < 0 || xPx + wellX > widthPx + 1 || yPx + wellY > heightPx + 1;
  const overlap = (a, b) => a !== b && Math.abs(a.xPx - b.xPx) < wellX - 1 && Math.abs(a.yPx - b.yPx) < wellY - 1;
  expect(places).toHaveLength(games);
  expect(places.filter((place) => isOutside(place) || places.some((other) => overlap(place, other)))).toEqual([]);
});
