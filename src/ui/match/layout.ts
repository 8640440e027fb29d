import { COLS, ROWS } from '../../engine/pieces.ts';
import { type Layout, layOut } from '../../render/layout.ts';
import type { Size } from '../../session/surface.ts';

const PREVIEWS = 5;
/** In CSS pixels: a name above each well, a row of figures under a tall one, and the touch buttons. */
const NAME_PX = 40;
const FIGURES_PX = 18;
const BUTTONS_PX = 116;
const SMALL_NAME_PX = 16;
/** A well with no previews, in its own cells, with its meter and the rows where pieces appear. */
const BARE = { cols: 12, rowsAbove: 2.2, rowsBelow: 0.6 };
/** Under the previews of a tall layout, in its cells. */
const INSET = { col: 10.35, row: 13.3, cols: 3.2, rows: 6.9 };
/** Columns on both sides of a well are worth cells this much smaller. */
const WIDE_WORTH = 0.85;
/** The part of the screen that several bots share. */
const BOTS_SHARE = { beside: 0.46, above: 0.24 };

interface Box {
  leftPx: number;
  topPx: number;
  widthPx: number;
  heightPx: number;
}

export interface Seating {
  players: number;
  people: number;
  hasButtons: boolean;
}

/** Wells with no previews, in the grid that gives them the largest cells. */
function layOutBare(box: Box, count: number, namePx: number): Layout[] {
  const rows = BARE.rowsAbove + ROWS + BARE.rowsBelow;
  const cellFor = (across: number): number =>
    Math.min(box.widthPx / across / BARE.cols, (box.heightPx / Math.ceil(count / across) - namePx) / rows);
  const [across] = Array.from({ length: count }, (_, index) => index + 1).sort((a, b) => cellFor(b) - cellFor(a));
  const cellPx = Math.max(1, Math.floor(cellFor(across)));
  const [widthPx, heightPx] = [box.widthPx / across, box.heightPx / Math.ceil(count / across)];
  return Array.from({ length: count }, (_, index) => {
    const xPx = box.leftPx + (index % across) * widthPx + (widthPx - COLS * cellPx) / 2;
    const topPx = box.topPx + Math.floor(index / across) * heightPx + (heightPx + namePx - rows * cellPx) / 2;
    const well = { xPx: Math.round(xPx), yPx: Math.round(topPx + BARE.rowsAbove * cellPx), cellPx };
    return { shape: 'tall', well, hold: well, next: [] };
  });
}

/** A tall layout, and a small well under its previews. */
export function withInset(own: Layout): Layout[] {
  const { xPx, yPx, cellPx } = own.well;
  const inset = {
    leftPx: xPx + INSET.col * cellPx,
    topPx: yPx + INSET.row * cellPx,
    widthPx: INSET.cols * cellPx,
    heightPx: INSET.rows * cellPx,
  };
  return [own, ...layOutBare(inset, 1, 0)];
}

/** People first. Whoever is a person has previews, and so has a lone bot where the screen is on its side. */
export function layOutMatch({ widthPx, heightPx, density }: Size, { players, people, hasButtons }: Seating): Layout[] {
  const isUpright = widthPx < heightPx;
  const topPx = NAME_PX * density;
  const buttonsPx = hasButtons && isUpright ? BUTTONS_PX * density : 0;
  const namePx = SMALL_NAME_PX * density;

  function full(leftPx: number, share: number, abovePx = 0): Layout {
    const room = { leftPx, widthPx: widthPx * share, heightPx, topPx: topPx + abovePx, bottomPx: buttonsPx };
    const wide = layOut(room, PREVIEWS, true, 'wide');
    const tall = layOut({ ...room, bottomPx: buttonsPx + FIGURES_PX * density }, PREVIEWS, true, 'tall');
    return !isUpright && wide.well.cellPx >= WIDE_WORTH * tall.well.cellPx ? wide : tall;
  }

  if (players === 2 && (people === 2 || !isUpright)) {
    // On a wide screen the wells stay near each other, and clear of the touch buttons.
    const share = Math.min(0.5, (heightPx * 1.05) / widthPx, hasButtons ? 0.5 - (100 * density) / widthPx : 1);
    return [full(widthPx * (0.5 - share), share), full(widthPx / 2, share)];
  }
  if (!isUpright) {
    const leftPx = widthPx * (1 - BOTS_SHARE.beside);
    const box = { leftPx, topPx, widthPx: widthPx - leftPx, heightPx: heightPx - topPx };
    return [full(0, 1 - BOTS_SHARE.beside), ...layOutBare(box, players - 1, namePx)];
  }
  if (players > 2) {
    const box = { leftPx: 0, topPx: 0, widthPx: widthPx - topPx, heightPx: heightPx * BOTS_SHARE.above };
    return [full(0, 1, box.heightPx - namePx), ...layOutBare(box, players - 1, namePx)];
  }
  return withInset(full(0, 1));
}
