import { addBlock, createBlocks, Role } from '../../../engine/components/blocks.ts';
import { createGrid, reindex } from '../../../engine/grid.ts';
import { COLS, PIECE_KINDS, ROWS } from '../../../engine/pieces.ts';
import { createRandom, nextBelow } from '../../../engine/random.ts';
import { lookOf } from '../../../render/block-data.ts';
import type { SceneView } from '../plan.ts';
import { type BenchScene, markChanged, SEED, SETTLED_AT_MS, STEP_MS } from './scene.ts';

/** The canvas's height in cells, which gives 32 px at 720. */
const ROWS_SHOWN = 22.5;

/** A full well. With `changes` at 'nothing', a contender may keep the data that it has uploaded. */
export function createBoardScene(changes: 'nothing' | 'positions', view: SceneView): BenchScene {
  const { widthPx, heightPx } = view.canvas;
  const cellPx = view.cellPx ?? Math.floor(Math.min(heightPx / ROWS_SHOWN, widthPx / (COLS + 1)));
  const random = createRandom(SEED);
  const blocks = createBlocks(ROWS * COLS);
  for (let row = 0; row < ROWS; row++) {
    for (let col = 0; col < COLS; col++) {
      const kind = nextBelow(random, PIECE_KINDS);
      addBlock(blocks, Role.Locked, { row, col, kind, label: nextBelow(random, 2), sinceMs: SETTLED_AT_MS });
    }
  }
  const grid = createGrid();
  reindex(grid, blocks);
  const clock = { timeMs: 0 };
  const board = { blocks, grid, clock, place: 0 };

  return {
    boards: [board],
    places: [{ xPx: (widthPx - COLS * cellPx) >> 1, yPx: (heightPx - ROWS * cellPx) >> 1, cellPx }],
    clock,
    changes,
    looks: () => new Set(blocks.withRole[Role.Locked].map((eid) => lookOf(board, Role.Locked, eid))),
    step() {
      clock.timeMs += STEP_MS;
      if (changes !== 'nothing') markChanged(board);
    },
  };
}
