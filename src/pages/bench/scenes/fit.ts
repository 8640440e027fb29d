import { COLS, ROWS } from '../../../engine/pieces.ts';
import type { CanvasSize } from '../plan.ts';
import type { BenchScene } from './scene.ts';

/** Whether a well runs off the canvas, so that some of its blocks cost no pixels. */
export function isClipped({ boards, places }: BenchScene, { widthPx, heightPx }: CanvasSize): boolean {
  return boards.some(({ grid, place }) => {
    const { xPx, yPx, cellPx } = places[place];
    const [cols, rows] = grid ? [COLS, ROWS] : [1, 1];
    return xPx < 0 || yPx < 0 || xPx + cols * cellPx > widthPx || yPx + rows * cellPx > heightPx;
  });
}
