import { expect, test, vi } from 'vitest';
import { USUAL_VIEW } from '../../../src/pages/bench/plan.ts';
import { createBoardScene } from '../../../src/pages/bench/scenes/board.ts';
import { isClipped } from '../../../src/pages/bench/scenes/fit.ts';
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
  ['board', () => createBoardScene('positions', USUAL_VIEW)],
  ['storm', () => createStormScene(300, USUAL_VIEW)],
  ['wall', () => createWallScene(4, USUAL_VIEW)],
])('the %s is the same in every run, on whole pixels, and in looks that the rivals have baked', (_, create) => {
  const blocks = blocksAfter(create(), 200);
  const baked = new Set(create().looks());
  expect(blocks.length).toBeGreaterThan(50);
  expect(blocksAfter(create(), 200)).toEqual(blocks);
  expect(blocks.filter(({ xPx, yPx, look }) => xPx % 1 || yPx % 1 || !baked.has(look))).toEqual([]);
});

test('the board is full', () => {
  expect(countBlocks(layersOf(createBoardScene('nothing', USUAL_VIEW)))).toBe(200);
});

test('every block of the storm moves in every step, and none leaves the canvas', () => {
  const scene = createStormScene(500, USUAL_VIEW);
  const [before, after] = [blocksAfter(scene, 700), blocksAfter(scene, 1)];
  expect(after.filter(({ xPx, yPx }, index) => xPx === before[index].xPx || yPx === before[index].yPx)).toEqual([]);
  expect(after.filter(({ xPx, yPx }) => xPx < 0 || yPx < 0 || xPx + 8 > 1280 || yPx + 8 > 720)).toEqual([]);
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

test.each([
  ['board', (view) => createBoardScene('positions', view), 96],
  ['storm', (view) => createStormScene(50, view), 8],
  ['wall', (view) => createWallScene(4, view), 8],
])('the %s follows the canvas and the cell size, and says when it does not fit', (_, create, cellPxAt4k) => {
  const [large, small] = [
    { widthPx: 3840, heightPx: 2160 },
    { widthPx: 64, heightPx: 64 },
  ];
  const measure = (canvas, cellPx) => {
    const scene = create({ canvas, cellPx });
    return [scene.places[0].cellPx, isClipped(scene, canvas)];
  };
  expect(measure(large, null)).toEqual([cellPxAt4k, false]);
  expect(measure(large, 23)).toEqual([23, false]);
  expect(measure(small, 65)).toEqual([65, true]);
});

test('a storm of any cell size keeps to whole pixels', () => {
  const blocks = blocksAfter(createStormScene(50, { ...USUAL_VIEW, cellPx: 7 }), 5000);
  expect(Math.max(...blocks.map(({ xPx }) => Math.abs(xPx - Math.round(xPx))))).toBeLessThan(0.001);
});
