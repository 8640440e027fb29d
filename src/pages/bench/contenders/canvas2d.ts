import { lookOf } from '../../../render/block-data.ts';
import type { CanvasSize } from '../plan.ts';
import { layersOf } from '../scenes/scene.ts';
import type { BakedAtlas, Tile } from './baked-atlas.ts';
import type { BlockShader } from './block-shader.ts';
import { createCanvas, granted } from './canvas.ts';
import type { Contender } from './contender.ts';

/** A 2D canvas cannot hold light without alpha, so a halo gets the least alpha that carries its colour. */
function bitmapOf({ pixels, widthPx, heightPx }: BakedAtlas): ImageBitmap {
  const image = new ImageData(widthPx, heightPx);
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = Math.max(pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3]);
    for (let channel = at; channel < at + 3; channel++) image.data[channel] = (pixels[channel] * 255) / alpha;
    image.data[at + 3] = alpha;
  }
  const canvas = new OffscreenCanvas(widthPx, heightPx);
  granted(canvas.getContext('2d')).putImageData(image, 0, 0);
  return canvas.transferToImageBitmap();
}

export async function openCanvas2d(_: BlockShader, size: CanvasSize): Promise<Contender> {
  // Unless told otherwise, Chrome moves a canvas that is often read, as this one is, off the GPU.
  const context = granted(createCanvas(size).getContext('2d', { alpha: false, willReadFrequently: false }));
  context.imageSmoothingEnabled = false;
  return {
    context,
    show(scene, atlas) {
      const layers = layersOf(scene);
      const bitmap = bitmapOf(atlas);
      const tiles: Tile[] = new Array(Math.max(...atlas.tiles.keys()) + 1);
      for (const [look, tile] of atlas.tiles) tiles[look] = tile;
      return {
        draw() {
          context.clearRect(0, 0, size.widthPx, size.heightPx);
          for (const { board, role, place } of layers) {
            const { row, col } = board.blocks.Cell;
            for (const eid of board.blocks.withRole[role]) {
              const { xPx, yPx, widthPx, heightPx, leftPx, topPx } = tiles[lookOf(board, role, eid)];
              const x = place.xPx + Math.round(col[eid] * place.cellPx) + leftPx;
              const y = place.yPx + Math.round(row[eid] * place.cellPx) + topPx;
              context.drawImage(bitmap, xPx, yPx, widthPx, heightPx, x, y, widthPx, heightPx);
            }
          }
          return true;
        },
        stop: () => bitmap.close(),
      };
    },
    dispose() {
      context.canvas.width = 0;
    },
  };
}
