import { COLS, ROWS } from '../../engine/pieces.ts';
import { type Layout, layOut } from '../../render/layout.ts';
import type { ViewOptions } from '../../session/game-view.ts';
import type { Size } from '../../session/surface.ts';

const PREVIEWS = 5;
/** In CSS pixels: a name above each well, a row of figures under a tall one, and the touch buttons. */
const NAME_PX = 40;
const FIGURES_PX = 18;
const BUTTONS_PX = 116;
const SPECTATOR_BAR_PX = 56;
const SMALL_NAME_PX = 16;
/** A well with no previews, in its own cells, with its meter and the rows where pieces appear. */
const BARE = { cols: 12, rowsAbove: 2.2, rowsBelow: 0.6 };
/** Under the previews of a tall layout, in its cells. */
const INSET = { col: 10.35, row: 13.3, cols: 3.2, rows: 6.9 };
/** Columns on both sides of a well are worth cells this much smaller. */
const WIDE_WORTH = 0.85;
/** To a spectator, previews are worth cells this much smaller, if the figures still fit under them. */
const PREVIEWS_WORTH = 0.75;
const LEAST_FULL_CELL_PX = 20;
/** The part of the screen that several opponents share. */
const OPPONENTS_SHARE = { beside: 0.46, above: 0.24 };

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

/** In a replay, more than two wells stand in a grid, with no previews. `namePx` is the room above each, in CSS pixels. */
export function matchViewOptions(players: number, namePx: number): ViewOptions {
  return {
    margins: () => ({ top: namePx, bottom: 0 }),
    layOut: ({ density, ...size }) =>
      players > 2 ? layOutBare({ leftPx: 0, topPx: 0, ...size }, players, namePx * density) : undefined,
  };
}

/**
 * People first. Each of them has previews, and so has a lone opponent where the screen is on its side.
 * With no people, all wells are alike.
 */
export function layOutMatch({ widthPx, heightPx, density }: Size, { players, people, hasButtons }: Seating): Layout[] {
  const isUpright = widthPx < heightPx;
  const topPx = NAME_PX * density;
  const buttonsPx = (people === 0 ? SPECTATOR_BAR_PX : hasButtons && isUpright ? BUTTONS_PX : 0) * density;
  const namePx = SMALL_NAME_PX * density;

  function full(leftPx: number, share: number, abovePx = 0): Layout {
    const room = { leftPx, widthPx: widthPx * share, heightPx, topPx: topPx + abovePx, bottomPx: buttonsPx };
    const wide = layOut(room, PREVIEWS, true, 'wide');
    const tall = layOut({ ...room, bottomPx: buttonsPx + FIGURES_PX * density }, PREVIEWS, true, 'tall');
    return !isUpright && wide.well.cellPx >= WIDE_WORTH * tall.well.cellPx ? wide : tall;
  }

  if (players === 2 && (people !== 1 || !isUpright)) {
    // On a wide screen the wells stay near each other, and clear of the touch buttons.
    const share = Math.min(0.5, (heightPx * 1.05) / widthPx, hasButtons ? 0.5 - (100 * density) / widthPx : 1);
    return [full(widthPx * (0.5 - share), share), full(widthPx / 2, share)];
  }
  if (people === 0) {
    const inRow = Array.from({ length: players }, (_, index) => full((index * widthPx) / players, 1 / players));
    const bare = layOutBare({ leftPx: 0, topPx: 0, widthPx, heightPx: heightPx - buttonsPx }, players, namePx);
    return inRow[0].well.cellPx >= Math.max(PREVIEWS_WORTH * bare[0].well.cellPx, LEAST_FULL_CELL_PX * density)
      ? inRow
      : bare;
  }
  if (!isUpright) {
    const leftPx = widthPx * (1 - OPPONENTS_SHARE.beside);
    const box = { leftPx, topPx, widthPx: widthPx - leftPx, heightPx: heightPx - topPx };
    return [full(0, 1 - OPPONENTS_SHARE.beside), ...layOutBare(box, players - 1, namePx)];
  }
  if (players > 2) {
    const box = { leftPx: 0, topPx: 0, widthPx: widthPx - topPx, heightPx: heightPx * OPPONENTS_SHARE.above };
    return [full(0, 1, box.heightPx - namePx), ...layOutBare(box, players - 1, namePx)];
  }
  return withInset(full(0, 1));
}
