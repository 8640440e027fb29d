import { addBlock, createBlocks, Role } from '../../engine/components/blocks.ts';
import { KIND_LETTERS, LABEL_TEXTS } from '../../engine/pieces.ts';
import { type Board, type Place, ROLE_OF_STATE } from '../block-data.ts';

/**
 * A texture on which a shader has drawn each look once: a column for each kind and label, and a row for each
 * state and age. The vertex stages find a block's tile by the same rule.
 */
export interface SheetPlan {
  cellPx: number;
  /** A cell and its halo. */
  tilePx: number;
  agesMs: number[];
  cols: number;
  rows: number;
}

export function planSheet(cellPx: number, halo: number, agesMs: number[]): SheetPlan {
  const tilePx = cellPx + 2 * Math.ceil(halo * cellPx - 0.5);
  return {
    cellPx,
    tilePx,
    agesMs,
    cols: KIND_LETTERS.length * LABEL_TEXTS.length,
    rows: ROLE_OF_STATE.length * agesMs.length,
  };
}

/** The blocks to draw on the sheet, one in each tile. */
export function sheetBlocks({ cellPx, tilePx, agesMs, cols, rows }: SheetPlan): { board: Board; places: Place[] } {
  const blocks = createBlocks(cols * rows);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      addBlock(blocks, ROLE_OF_STATE[Math.floor(row / agesMs.length)], {
        row: (row * tilePx) / cellPx,
        col: (col * tilePx) / cellPx,
        kind: col % KIND_LETTERS.length,
        label: Math.floor(col / KIND_LETTERS.length),
        sinceMs: -Math.ceil(agesMs[row % agesMs.length]),
      });
    }
  }
  const roles = ROLE_OF_STATE.filter((role) => role !== Role.Locked);
  const place = { xPx: (tilePx - cellPx) / 2, yPx: (tilePx - cellPx) / 2, cellPx };
  return { board: { blocks, grid: null, clock: { timeMs: 0 }, place: 0, roles }, places: [place] };
}
