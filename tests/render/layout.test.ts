import { expect, test } from 'vitest';
import { PREVIEW_COLS } from '../../src/engine/pieces.ts';
import { layOut } from '../../src/render/layout.ts';
import { PALETTES } from '../../src/render/palette.ts';

test.each([
  [360, 640],
  [640, 360],
  [768, 1024],
  [1280, 720],
  [3840, 2160],
])('at %ix%i the well takes most of the height, and everything is on screen', (widthPx, heightPx) => {
  const { well, hold, next } = layOut({ widthPx, heightPx, topPx: 0, bottomPx: 0 }, 5, true);
  expect(well.cellPx * 20).toBeGreaterThan(heightPx * 0.75);
  expect(well.yPx).toBeGreaterThanOrEqual(2 * well.cellPx);
  expect(well.yPx + 20 * well.cellPx).toBeLessThan(heightPx);
  for (const { xPx, cellPx } of [hold, ...next]) {
    expect(xPx).toBeGreaterThan(0);
    expect(xPx + PREVIEW_COLS * cellPx).toBeLessThanOrEqual(widthPx);
  }
});

test('on a phone of any width, the box around the previews stays clear of the edge', () => {
  for (let widthPx = 320; widthPx <= 480; widthPx++) {
    const { well, next } = layOut({ widthPx, heightPx: 900, topPx: 0, bottomPx: 0 }, 5, true);
    const boxPadPx = 0.17 * well.cellPx;
    expect(widthPx - next[0].xPx - PREVIEW_COLS * next[0].cellPx - boxPadPx, `${widthPx} px`).toBeGreaterThan(2);
  }
});

test('in the colour-blind palette, every piece has an outline of its own', () => {
  expect(new Set(PALETTES.colorBlind.corners.map(String)).size).toBe(8);
});
