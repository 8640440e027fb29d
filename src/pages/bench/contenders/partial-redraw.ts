import type { BenchScene } from '../scenes/scene.ts';
import type { BakedAtlas } from './baked-atlas.ts';
import { type BlockList, createBlockList, type Rect, union } from './block-list.ts';
import type { Contender, Context, OpenContender } from './contender.ts';

/** From the canvas's top left. */
export interface Area {
  xPx: number;
  yPx: number;
  widthPx: number;
  heightPx: number;
}

function areaOf(rect: Rect, { canvas }: Context, padPx: number): Area {
  const [xPx, yPx] = [Math.max(rect.left - padPx, 0), Math.max(rect.top - padPx, 0)];
  const [right, bottom] = [Math.min(rect.right + padPx, canvas.width), Math.min(rect.bottom + padPx, canvas.height)];
  return { xPx, yPx, widthPx: right - xPx, heightPx: bottom - yPx };
}

/**
 * A `draw` for a scene in which only some blocks change. It does nothing if none has, and else calls `redraw`
 * with the area that holds every change, widened by `padPx`. The first frame's is the whole canvas.
 */
export function drawChanges(context: Context, list: BlockList, redraw: (area: Area) => void, padPx = 0): () => boolean {
  let whole: Rect | null = { left: 0, top: 0, right: context.canvas.width, bottom: context.canvas.height };
  return () => {
    list.read();
    if (list.dirty.length === 0) return false;
    const area = areaOf(whole ?? list.dirty.reduce(union), context, padPx);
    whole = null;
    redraw({ ...area, widthPx: Math.max(area.widthPx, 0), heightPx: Math.max(area.heightPx, 0) });
    return true;
  };
}

export function withScissor(gl: WebGL2RenderingContext, { xPx, yPx, widthPx, heightPx }: Area, draw: () => void): void {
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(xPx, gl.canvas.height - yPx - heightPx, widthPx, heightPx);
  draw();
  gl.disable(gl.SCISSOR_TEST);
}

/** Gives partial redraws to a WebGL contender that reads and draws every block by itself. */
export function withPartialRedraws(open: OpenContender): OpenContender {
  return async (shader, canvas) => {
    const contender = await open(shader, canvas);
    const gl = contender.context as WebGL2RenderingContext;
    const show: Contender['show'] = (scene: BenchScene, atlas: BakedAtlas) => {
      const showing = contender.show(scene, atlas);
      if (scene.changes !== 'some') return showing;
      const draw = drawChanges(gl, createBlockList(scene, atlas), (area) => withScissor(gl, area, showing.draw));
      return { ...showing, draw };
    };
    return { ...contender, show };
  };
}
