import type { BakedAtlas, Tile } from './baked-atlas.ts';

const BYTES_PER_TEXEL = 4;

/** One look's picture, with a texel in each word. `leftPx` and `topPx` are from the top left of the block's cell. */
export interface LookPicture extends Omit<Tile, 'xPx' | 'yPx'> {
  texels: Uint32Array;
}

/** Copies a block from a sheet without its empty border, as a texture packer would. A covered halo then costs nothing. */
export function cutOut(
  sheet: Uint32Array,
  strideTexels: number,
  start: number,
  cellPx: number,
  marginPx: number,
): LookPicture {
  const sizePx = cellPx + 2 * marginPx;
  const middle = sizePx >> 1;
  let [left, top, right, bottom] = [middle, middle, middle, middle];
  for (let y = 0; y < sizePx; y++) {
    for (let x = 0; x < sizePx; x++) {
      if (sheet[start + y * strideTexels + x] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
  }
  const [widthPx, heightPx] = [right - left + 1, bottom - top + 1];
  const texels = new Uint32Array(widthPx * heightPx);
  for (let y = 0; y < heightPx; y++) {
    const from = start + (top + y) * strideTexels + left;
    texels.set(sheet.subarray(from, from + widthPx), y * widthPx);
  }
  return { texels, widthPx, heightPx, leftPx: left - marginPx, topPx: top - marginPx, cellPx };
}

function hashOf({ texels, ...frame }: LookPicture): string {
  const hash = texels.reduce((sum, texel) => (Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) + texel) | 0, 0);
  return [hash, ...Object.values(frame)].join();
}

/** Packs the pictures in rows, tallest first, on a roughly square atlas. Looks with the same picture share a tile. */
export function packAtlas(pictures: ReadonlyMap<number, LookPicture>): BakedAtlas {
  const looksByHash = new Map<string, { picture: LookPicture; looks: number[] }>();
  for (const [look, picture] of pictures) {
    const hash = hashOf(picture);
    const same = looksByHash.get(hash) ?? { picture, looks: [] };
    same.looks.push(look);
    looksByHash.set(hash, same);
  }
  const distinct = [...looksByHash.values()].sort((a, b) => b.picture.heightPx - a.picture.heightPx);
  const area = distinct.reduce((sum, { picture }) => sum + picture.texels.length, 0);
  const widest = Math.max(...distinct.map(({ picture }) => picture.widthPx));
  const widthPx = 2 ** Math.ceil(Math.log2(Math.max(Math.sqrt(area), widest)));

  let [xPx, yPx, heightPx] = [0, 0, 0];
  const placed = distinct.map(({ picture: { texels, ...frame }, looks }) => {
    if (xPx + frame.widthPx > widthPx) [xPx, yPx] = [0, heightPx];
    const tile: Tile = { xPx, yPx, ...frame };
    xPx += frame.widthPx;
    heightPx = Math.max(heightPx, yPx + frame.heightPx);
    return { tile, texels, looks };
  });

  const pixels = new Uint8Array(widthPx * heightPx * BYTES_PER_TEXEL);
  const atlas = new Uint32Array(pixels.buffer);
  const tiles = new Map<number, Tile>();
  for (const { tile, texels, looks } of placed) {
    for (let y = 0; y < tile.heightPx; y++)
      atlas.set(texels.subarray(y * tile.widthPx, (y + 1) * tile.widthPx), (tile.yPx + y) * widthPx + tile.xPx);
    for (const look of looks) tiles.set(look, tile);
  }
  return { pixels, widthPx, heightPx, tiles };
}
