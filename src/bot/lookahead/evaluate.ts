import { COLS } from '../../engine/pieces.ts';
import { bitsBelow, type Columns, clearRows, countBits, heightOf } from './columns.ts';
import type { Weights } from './weights.ts';

const HALF_HEIGHT = 10;
const NEAR_TOP_HEIGHT = 15;
const WALL_HEIGHT = 30;
const MOST_COVER = 5;
const DEEPEST_WELL = 4;

// Scratch space, so that evaluating allocates nothing. Heights are by column + 1, between two walls.
const heights = new Int32Array(COLS + 2).fill(WALL_HEIGHT);
const filled = new Int32Array(COLS);

/** Fills `heights`, and returns the greatest. */
function measure(columns: Columns): number {
  let all = 0;
  for (let col = 0; col < COLS; col++) {
    heights[col + 1] = heightOf(columns[col]);
    all |= columns[col];
  }
  return heightOf(all);
}

function copy(columns: Columns): void {
  for (let col = 0; col < COLS; col++) filled[col] = columns[col];
}

/** Whether a T, nose down in `col`, would spin in under a roof on `side`. If so, `filled` is the board with it. */
function fillFlatSlot(columns: Columns, col: number, side: number): boolean {
  const height = heights[col + 1 - side];
  if (heights[col + 1] >= height || ((columns[col + side] >> (height - 1)) & 7) !== 0b101) return false;
  copy(columns);
  filled[col - 1] |= 1 << height;
  filled[col] |= 3 << (height - 1);
  filled[col + 1] |= 1 << height;
  return true;
}

/** The same for an upright T, nose in `col`, that the last kick takes two rows down from under the roof. */
function fillUprightSlot(columns: Columns, col: number, side: number): boolean {
  const height = heights[col + 1];
  if (height < 3 || ((columns[col + side] >> (height - 3)) & 31) !== 0b10000) return false;
  if (heights[col + 1 - side] > height || ((columns[col] >> (height - 3)) & 7) !== 0b101) return false;
  const back = col + 2 * side;
  if (back >= 0 && back < COLS && ((columns[back] >> (height - 3)) & 5) !== 5) return false;
  copy(columns);
  filled[col] |= 1 << (height - 2);
  filled[col + side] |= 7 << (height - 3);
  return true;
}

/** The lines that the first slot for a T would clear, or -1 if there is none. `filled` is the board afterwards. */
function playTSlot(columns: Columns): number {
  for (let col = 1; col < COLS - 1; col++) {
    const side = heights[col] < heights[col + 2] ? 1 : -1;
    // A roof means a gap beneath it, which most columns lack.
    if ((columns[col + side] & (columns[col + side] + 1)) === 0) continue;
    if (fillFlatSlot(columns, col, side) || fillUprightSlot(columns, col, side)) return countBits(clearRows(filled));
  }
  return -1;
}

/** Of these rows, those that lack at most three cells, which one spin may fill. */
function nearlyFull(columns: Columns, rows: number): number {
  let one = 0;
  let two = 0;
  let three = 0;
  let four = 0;
  for (let col = 0; col < COLS; col++) {
    const empty = ~columns[col];
    four |= three & empty;
    three |= two & empty;
    two |= one & empty;
    one |= empty;
  }
  return rows & ~four;
}

/** An overhang is a gap that is open to one side, and a cavity is any other. */
function valueOfGaps(columns: Columns, weights: Weights): number {
  let value = 0;
  let cavityRows = 0;
  let overhangRows = 0;
  for (let col = 0; col < COLS; col++) {
    const height = heights[col + 1];
    const gaps = columns[col] ^ bitsBelow(height);
    if (gaps === 0) continue;
    const cavities = gaps & bitsBelow(Math.min(heights[col], heights[col + 2]));
    if (gaps !== cavities) value += weights.overhang * countBits(gaps ^ cavities);
    if (cavities !== 0) {
      value += weights.cavity * countBits(cavities) + weights.cover * Math.min(height - heightOf(cavities), MOST_COVER);
    }
    cavityRows |= cavities;
    overhangRows |= gaps ^ cavities;
  }
  overhangRows &= ~cavityRows;
  value += weights.rowWithCavity * countBits(cavityRows);
  if (overhangRows === 0) return value;
  value += weights.rowWithOverhang * countBits(overhangRows);
  return value + weights.spinRow * countBits(nearlyFull(columns, overhangRows));
}

/** The lowest column is the well, which does not count as a bump. */
function valueOfSurface(columns: Columns, top: number, weights: Weights): number {
  let well = 0;
  for (let col = 1; col < COLS; col++) if (heights[col + 1] < heights[well + 1]) well = col;

  let value = 0;
  let besideWell = -1;
  let before = heights[well === 0 ? 2 : 1];
  let left = bitsBelow(top);
  let edges = countBits(left ^ columns[COLS - 1]) - 2 * top;
  for (let col = 0; col < COLS; col++) {
    edges += countBits(left ^ columns[col]);
    left = columns[col];
    if (col === well) continue;
    besideWell &= left;
    const bump = Math.abs(heights[col + 1] - before);
    value += bump * (weights.bump + bump * weights.bumpSquared);
    before = heights[col + 1];
  }
  const fromWall = Math.min(well, COLS - 1 - well);
  if (fromWall < 2) value += fromWall === 0 ? weights.wellAtWall : weights.wellBesideWall;
  const depth = Math.min(countBits(besideWell >> heights[well + 1]), DEEPEST_WELL);
  return value + weights.rowEdge * edges + weights.wellDepth * depth;
}

/** What it costs to have the stack this high. */
export function valueOfHeight(height: number, weights: Weights): number {
  const overHalf = Math.max(0, height - HALF_HEIGHT);
  const nearTop = Math.max(0, height - NEAR_TOP_HEIGHT);
  return weights.height * height + ((weights.overHalf * overHalf * (overHalf + 1)) >> 1) + weights.nearTop * nearTop;
}

/** How good the stack's shape is. A slot that is ready for a T is valued as the board that its spin would leave. */
export function valueOfShape(board: Columns, seeksTSpins: boolean, hasT: boolean, weights: Weights): number {
  let columns = board;
  let top = measure(columns);
  let value = 0;
  if (seeksTSpins) {
    const lines = playTSlot(columns);
    if (lines === 0) value = weights.tSlotEmpty;
    else if (lines === 1) value = weights.tSlotSingle;
    else if (lines > 1) {
      value = lines === 2 ? weights.tSlotDouble : weights.tSlotTriple;
      columns = filled;
      top = measure(columns);
    }
    if (lines > 0 && hasT) value += weights.tSlotWithT;
  }
  return value + valueOfGaps(columns, weights) + valueOfSurface(columns, top, weights);
}
