import { lookOf } from '../../../render/block-data.ts';
import type { CanvasSize } from '../plan.ts';
import { layersOf } from '../scenes/scene.ts';
import type { BakedAtlas } from './baked-atlas.ts';
import { type BlockList, createBlockList, overlaps, rectOf, tilesByLook } from './block-list.ts';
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

/** Clears and draws again only the rectangles in which something has changed. */
function drawDirtyRects(context: CanvasRenderingContext2D, bitmap: ImageBitmap, list: BlockList): boolean {
  list.read();
  for (const dirty of list.dirty) {
    context.clearRect(dirty.left, dirty.top, dirty.right - dirty.left, dirty.bottom - dirty.top);
    for (let i = 0; i < list.count; i++) {
      const rect = rectOf(list, i);
      if (!overlaps(rect, dirty)) continue;
      // Cutting the tile is cheaper than a clip path.
      const [x, y] = [Math.max(rect.left, dirty.left), Math.max(rect.top, dirty.top)];
      const [width, height] = [Math.min(rect.right, dirty.right) - x, Math.min(rect.bottom, dirty.bottom) - y];
      const { xPx, yPx } = list.tiles[list.looks[i]];
      context.drawImage(bitmap, xPx + x - rect.left, yPx + y - rect.top, width, height, x, y, width, height);
    }
  }
  return list.dirty.length > 0;
}

export async function openCanvas2d(_: BlockShader, size: CanvasSize): Promise<Contender> {
  // Unless told otherwise, Chrome moves a canvas that is often read, as this one is, off the GPU.
  const context = granted(createCanvas(size).getContext('2d', { alpha: false, willReadFrequently: false }));
  const clear = (): void => context.clearRect(0, 0, size.widthPx, size.heightPx);
  context.imageSmoothingEnabled = false;
  return {
    context,
    show(scene, atlas) {
      const bitmap = bitmapOf(atlas);
      const stop = (): void => bitmap.close();
      if (scene.changes === 'some') {
        const list = createBlockList(scene, atlas);
        clear();
        return { draw: () => drawDirtyRects(context, bitmap, list), stop };
      }
      const layers = layersOf(scene);
      const tiles = tilesByLook(atlas);
      return {
        draw() {
          clear();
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
        stop,
      };
    },
    dispose() {
      context.canvas.width = 0;
    },
  };
}
