import { expect, test } from 'vitest';
import { cutOut, packAtlas } from '../../../src/pages/bench/contenders/pack-atlas.ts';

const pictureOf = (...rows: string[]) => cutOut(Uint32Array.from(rows.join(''), Number), 4, 0, 2, 1);

test('tiles are trimmed, and looks with the same picture share one', () => {
  const [small, large] = [
    ['0000', '0120', '0340', '0000'],
    ['0000', '5120', '6340', '0780'],
  ];
  const atlas = packAtlas(new Map([small, large, small].map((rows, look) => [look, pictureOf(...rows)])));
  const texels = new Uint32Array(atlas.pixels.buffer);
  function rowsOf({ xPx, yPx, widthPx, heightPx }) {
    const starts = Array.from({ length: heightPx }, (_, y) => (yPx + y) * atlas.widthPx + xPx);
    return starts.map((start) => texels.slice(start, start + widthPx).join(''));
  }
  expect(atlas.tiles.get(2)).toBe(atlas.tiles.get(0));
  expect(rowsOf(atlas.tiles.get(0))).toEqual(['12', '34']);
  expect(rowsOf(atlas.tiles.get(1))).toEqual(['512', '634', '078']);
  expect(atlas.tiles.get(1)).toMatchObject({ leftPx: -1, topPx: 0 });
});
