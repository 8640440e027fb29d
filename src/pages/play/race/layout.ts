import { COLS, ROWS } from '../../../engine/pieces.ts';
import type { RuleSet } from '../../../engine/rules/rule-set.ts';
import { type Layout, layOut, shapeFor, WIDE_COLS } from '../../../render/layout.ts';
import type { ViewOptions } from '../../../session/game-view.ts';
import type { Size } from '../../../session/surface.ts';
import { withInset } from '../../../ui/match/layout.ts';

/** The rival's cells beside the player's. */
const SCALE = { least: 0.45, most: 0.7 };
/** The rival's well and the space after it, in its own cells. */
const RIVAL_COLS = COLS + 1.5;
/** In CSS pixels: the pause button and the rival's name above its well, and the touch buttons under it. */
const ABOVE_PX = 84;
const BUTTONS_PX = 124;

export type Margins = NonNullable<ViewOptions['margins']>;

/** The player's well stays where it is in a game alone, if the rival's then fits beside it. */
export function layOutRace({ widthPx, heightPx, density }: Size, rules: RuleSet, margins: Margins): Layout[] {
  const shape = shapeFor(widthPx, heightPx);
  const { top, bottom } = margins(shape);
  const ownIn = (roomPx: number): Layout =>
    layOut(
      { widthPx: roomPx, heightPx, topPx: top * density, bottomPx: bottom * density },
      rules.previews,
      rules.actions.includes('hold'),
      shape,
    );
  if (shape === 'tall') return withInset(ownIn(widthPx));

  const fittedPx = ownIn((widthPx * WIDE_COLS) / (WIDE_COLS + RIVAL_COLS * SCALE.least)).well.cellPx;
  const ownWidthPx = fittedPx * WIDE_COLS;
  const leftPx = Math.max(
    0,
    Math.min((widthPx - ownWidthPx) / 2, widthPx - ownWidthPx - fittedPx * RIVAL_COLS * SCALE.least),
  );
  const own = ownIn(ownWidthPx + 2 * leftPx);
  const xPx = Math.round(leftPx + ownWidthPx);
  // Touch buttons take the bottom corners, and only a tall layout has a margin for them.
  const floorPx = Math.min(own.well.yPx + ROWS * fittedPx, heightPx - (margins('tall').bottom && BUTTONS_PX * density));
  const mostPx = Math.min(
    fittedPx * SCALE.most,
    (widthPx - xPx) / RIVAL_COLS,
    (floorPx - ABOVE_PX * density) / (ROWS + 2),
  );
  const cellPx = Math.max(1, Math.floor(mostPx));
  const well = { xPx: xPx + Math.round(cellPx / 2), yPx: Math.round(floorPx - ROWS * cellPx), cellPx };
  return [own, { shape: 'tall', well, hold: well, next: [] }];
}
