import { addBlock, createBlocks, Role } from '../../../engine/components/blocks.ts';
import { PIECE_KINDS } from '../../../engine/pieces.ts';
import { createRandom, nextBelow } from '../../../engine/random.ts';
import { BlockState, packLook } from '../../../render/block-data.ts';
import { HEIGHT_PX, WIDTH_PX } from '../plan.ts';
import { type BenchScene, markChanged, SEED, SETTLED_AT_MS, STEP_MS } from './scene.ts';

const CELL_PX = 8;
const LAST_COL = WIDTH_PX / CELL_PX - 1;
const LAST_ROW = HEIGHT_PX / CELL_PX - 1;
const FASTEST_PX_PER_STEP = 3;

/** Moves one coordinate of every block, and brings a block that has left one side in by the other. */
function drift(positions: Float32Array, pxPerStep: Int8Array, last: number): void {
  for (let eid = 1; eid < positions.length; eid++) {
    const moved = positions[eid] + pxPerStep[eid] / CELL_PX;
    positions[eid] = moved > last ? moved - last : moved < 0 ? moved + last : moved;
  }
}

/**
 * Loose blocks, all on screen and all moving. They keep to whole pixels, where a baked sprite is as sharp as
 * the shader and can be sampled in the fastest way.
 */
export function createStormScene(count: number): BenchScene {
  const random = createRandom(SEED);
  const blocks = createBlocks(count);
  const speeds = { down: new Int8Array(count + 1), right: new Int8Array(count + 1) };
  for (let i = 0; i < count; i++) {
    const eid = addBlock(blocks, Role.Falling, {
      row: nextBelow(random, LAST_ROW * CELL_PX) / CELL_PX,
      col: nextBelow(random, LAST_COL * CELL_PX) / CELL_PX,
      kind: nextBelow(random, PIECE_KINDS),
      label: i & 1,
      sinceMs: SETTLED_AT_MS,
    });
    speeds.down[eid] = 1 + nextBelow(random, FASTEST_PX_PER_STEP);
    speeds.right[eid] = (1 + nextBelow(random, FASTEST_PX_PER_STEP)) * (nextBelow(random, 2) * 2 - 1);
  }
  const clock = { timeMs: 0 };
  const board = { blocks, grid: null, clock, place: 0 };

  return {
    boards: [board],
    places: [{ xPx: 0, yPx: 0, cellPx: CELL_PX }],
    clock,
    changes: 'positions',
    looks: () => Array.from({ length: PIECE_KINDS * 2 }, (_, i) => packLook(i >> 1, i & 1, BlockState.Falling, 0)),
    step() {
      clock.timeMs += STEP_MS;
      drift(blocks.Cell.row, speeds.down, LAST_ROW);
      drift(blocks.Cell.col, speeds.right, LAST_COL);
      markChanged(board);
    },
  };
}
