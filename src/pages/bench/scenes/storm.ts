import { addBlock, createBlocks, Role } from '../../../engine/components/blocks.ts';
import { PIECE_KINDS } from '../../../engine/pieces.ts';
import { createRandom, nextBelow } from '../../../engine/random.ts';
import { BlockState, packLook } from '../../../render/block-data.ts';
import type { SceneView } from '../plan.ts';
import { type BenchScene, markChanged, SEED, SETTLED_AT_MS, STEP_MS } from './scene.ts';

const USUAL_CELL_PX = 8;
const FASTEST_PX_PER_STEP = 3;

/** One coordinate of every block, by entity id. It is kept in pixels, as cells would gather rounding errors. */
interface Axis {
  px: Int16Array;
  pxPerStep: Int8Array;
  lastPx: number;
}

/** Moves every block along an axis, and brings a block that has left one side in by the other. */
function drift({ px, pxPerStep, lastPx }: Axis, cells: Float32Array, cellPx: number): void {
  for (let eid = 1; eid < px.length; eid++) {
    const moved = px[eid] + pxPerStep[eid];
    px[eid] = moved > lastPx ? moved - lastPx : moved < 0 ? moved + lastPx : moved;
    cells[eid] = px[eid] / cellPx;
  }
}

/**
 * Loose blocks, all on screen and all moving. They keep to whole pixels, where a baked sprite is as sharp as
 * the shader and can be sampled in the fastest way.
 */
export function createStormScene(count: number, view: SceneView): BenchScene {
  const random = createRandom(SEED);
  const blocks = createBlocks(count);
  const cellPx = view.cellPx ?? USUAL_CELL_PX;
  const [down, right] = [view.canvas.heightPx, view.canvas.widthPx].map(
    (sidePx): Axis => ({
      px: new Int16Array(count + 1),
      pxPerStep: new Int8Array(count + 1),
      lastPx: Math.max(sidePx - cellPx, FASTEST_PX_PER_STEP),
    }),
  );
  for (let i = 0; i < count; i++) {
    const [yPx, xPx] = [nextBelow(random, down.lastPx), nextBelow(random, right.lastPx)];
    const eid = addBlock(blocks, Role.Falling, {
      row: yPx / cellPx,
      col: xPx / cellPx,
      kind: nextBelow(random, PIECE_KINDS),
      label: i & 1,
      sinceMs: SETTLED_AT_MS,
    });
    down.px[eid] = yPx;
    right.px[eid] = xPx;
    down.pxPerStep[eid] = 1 + nextBelow(random, FASTEST_PX_PER_STEP);
    right.pxPerStep[eid] = (1 + nextBelow(random, FASTEST_PX_PER_STEP)) * (nextBelow(random, 2) * 2 - 1);
  }
  const clock = { timeMs: 0 };
  const board = { blocks, grid: null, clock, place: 0 };

  return {
    boards: [board],
    places: [{ xPx: 0, yPx: 0, cellPx }],
    clock,
    changes: 'positions',
    looks: () => Array.from({ length: PIECE_KINDS * 2 }, (_, i) => packLook(i >> 1, i & 1, BlockState.Falling, 0)),
    step() {
      clock.timeMs += STEP_MS;
      drift(down, blocks.Cell.row, cellPx);
      drift(right, blocks.Cell.col, cellPx);
      markChanged(board);
    },
  };
}
