import { ROWS } from '../engine/pieces.ts';
import type { Place } from './block-data.ts';

const PREVIEW_PITCH_ROWS = 2.7;

/** In the canvas's own pixels, and whole ones, so that edges and labels are sharp. */
export interface Layout {
  /** `wide` has a column on each side of the well; `tall` has one, on the right, and a bar on top. */
  shape: 'wide' | 'tall';
  well: Place;
  hold: Place;
  next: Place[];
}

export interface Room {
  leftPx?: number;
  widthPx: number;
  heightPx: number;
  /** Kept free, for a bar at the top or for touch buttons. */
  topPx: number;
  bottomPx: number;
}

/** All in the well's cells. */
const PLANS = {
  wide: { cols: 23, rowsAbove: 2.15, rowsBelow: 0.75, wellCol: 6.5, previewScale: 0.8, holdCol: -4.9, nextCol: 11.7 },
  tall: {
    cols: 14.1,
    rowsAbove: 2.1,
    rowsBelow: 0.6,
    wellCol: 0.55,
    previewScale: 0.62,
    holdCol: 10.72,
    nextCol: 10.72,
  },
} as const;
export const WIDE_COLS = PLANS.wide.cols;
const FIRST_PREVIEW_ROW = 1.25;
/** In a tall layout, the held piece stands above the previews. */
const HOLD_ROWS = 3.2;

export function layOut(
  room: Room,
  previews: number,
  hasHold: boolean,
  shape = shapeFor(room.widthPx, room.heightPx),
): Layout {
  const heightPx = room.heightPx - room.topPx - room.bottomPx;
  const plan = PLANS[shape];
  const rows = plan.rowsAbove + ROWS + plan.rowsBelow;
  const cellPx = Math.max(1, Math.floor(Math.min(room.widthPx / plan.cols, heightPx / rows)));
  const xPx = Math.round((room.leftPx ?? 0) + (room.widthPx - plan.cols * cellPx) / 2 + plan.wellCol * cellPx);
  const yPx = Math.round(room.topPx + (heightPx - rows * cellPx) / 2 + plan.rowsAbove * cellPx);

  const previewCellPx = Math.max(1, Math.round(cellPx * plan.previewScale));
  const preview = (col: number, row: number, index: number): Place => ({
    xPx: Math.round(xPx + col * cellPx),
    yPx: Math.round(yPx + row * cellPx + index * PREVIEW_PITCH_ROWS * previewCellPx),
    cellPx: previewCellPx,
  });
  const nextRow = FIRST_PREVIEW_ROW + (shape === 'tall' && hasHold ? HOLD_ROWS : 0);
  return {
    shape,
    well: { xPx, yPx, cellPx },
    hold: preview(plan.holdCol, FIRST_PREVIEW_ROW, 0),
    next: Array.from({ length: previews }, (_, index) => preview(plan.nextCol, nextRow, index)),
  };
}

export function shapeFor(width: number, height: number): Layout['shape'] {
  return width / height >= (PLANS.wide.cols - 1) / (ROWS + 3) ? 'wide' : 'tall';
}
