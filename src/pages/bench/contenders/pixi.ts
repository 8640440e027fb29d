import 'pixi.js/unsafe-eval';
import { BufferImageSource, type Container, Rectangle, type Sprite, Texture, Ticker, WebGLRenderer } from 'pixi.js';
import type { CanvasSize } from '../plan.ts';
import type { BakedAtlas, Tile } from './baked-atlas.ts';
import type { BlockList } from './block-list.ts';
import { createGl } from './canvas.ts';

/** Far enough off the canvas to draw nothing. A spare object waits there, which costs Pixi less than hiding it. */
export const PARKED_PX = -1000;

export interface PixiCanvas {
  readonly context: WebGL2RenderingContext;
  readonly renderer: WebGLRenderer;
  /** Returns the way to draw `container`, by default on a cleared canvas. */
  painter(container: Container, clear?: boolean): () => void;
  dispose(): void;
}

export async function openPixi(size: CanvasSize, attributes: WebGLContextAttributes = {}): Promise<PixiCanvas> {
  const context = createGl(size, attributes);
  const renderer = new WebGLRenderer();
  const canvas = context.canvas as HTMLCanvasElement;
  const { width, height } = canvas;
  await renderer.init({ canvas, context, width, height, skipExtensionImports: true, gcActive: false });
  Ticker.system.stop();
  return {
    context,
    renderer,
    painter(container, clear = true) {
      const frame = { container, clearColor: [0, 0, 0, attributes.alpha ? 0 : 1], clear };
      return () => renderer.render(frame);
    },
    dispose: () => renderer.destroy(),
  };
}

/**
 * A texture for each look, on one source. Each is trimmed, and its origin is the top left of the block's cell.
 * Blocks stand on whole pixels, so the nearest texel is the exact one.
 */
export function texturesOf(atlas: BakedAtlas, tiles: ReadonlyMap<number, Tile> = atlas.tiles) {
  const source = new BufferImageSource({
    resource: atlas.pixels,
    width: atlas.widthPx,
    height: atlas.heightPx,
    format: 'rgba8unorm',
    scaleMode: 'nearest',
    alphaMode: 'premultiplied-alpha',
  });
  const byLook: Texture[] = new Array(Math.max(...tiles.keys()) + 1);
  for (const [look, { xPx, yPx, widthPx, heightPx, leftPx, topPx, cellPx }] of tiles) {
    const orig = new Rectangle(0, 0, cellPx, cellPx);
    const frame = new Rectangle(xPx, yPx, widthPx, heightPx);
    byLook[look] = new Texture({ source, frame, orig, trim: new Rectangle(leftPx, topPx, widthPx, heightPx) });
  }
  return { byLook, any: byLook[Math.min(...tiles.keys())], dispose: () => source.destroy() };
}

/** Brings sprites or particles up to date with the blocks that have changed. `add` appends one to `objects`. */
export function updateChanged(
  objects: Pick<Sprite, 'x' | 'y' | 'texture'>[],
  list: BlockList,
  byLook: Texture[],
  add: () => void,
): void {
  while (objects.length < list.count) add();
  for (let i = list.firstChanged; i < list.count; i++) {
    objects[i].x = list.xPx[i];
    objects[i].y = list.yPx[i];
    objects[i].texture = byLook[list.looks[i]];
  }
  for (let spare = list.count; spare < objects.length; spare++) objects[spare].y = PARKED_PX;
}
