import { ACTIONS } from '../actions.ts';
import { type Grid, isSolid } from '../grid.ts';
import { Kind, type Offset, type PlacedPiece } from '../pieces.ts';
import { drawBag } from './randomizers.ts';
import type { Clear, LastMove, RuleSet, Spin } from './rule-set.ts';
import { shapeOf, turnsOf } from './shapes.ts';
import { srsKicks } from './srs.ts';

const PICTURES = ['/####', '#../###', '..#/###', '##/##', '.##/##.', '.#./###', '##./.##'];
const BOX_SIZES = [4, 3, 3, 2, 3, 3, 3];

/** (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds a row. A table, as `**` differs between engines. */
const GRAVITY_US = [
  1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218, 18153, 11439, 7059, 4264,
  2520, 1457, 824, 455,
];

const LINE_POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 800, 800],
  full: [400, 800, 1200, 1600],
};
const EMPTIED_POINTS = [0, 800, 1200, 1800, 2000];
const EMPTIED_BACK_TO_BACK_POINTS = 3200;
const BACK_TO_BACK_FACTOR = 1.5;
const COMBO_POINTS = 50;

/** Clockwise from the top left, so corners `turn` and `turn + 1` are beside the T's nose. */
const CORNERS: readonly Offset[] = [
  { row: 0, col: 0 },
  { row: 0, col: 2 },
  { row: 2, col: 2 },
  { row: 2, col: 0 },
];

function spin(grid: Grid, piece: PlacedPiece, lastMove: LastMove): Spin {
  if (piece.kind !== Kind.T || lastMove === 'shift') return 'none';
  const filled = CORNERS.map(({ row, col }) => isSolid(grid, piece.row + row, piece.col + col));
  if (filled.filter(Boolean).length < 3) return 'none';
  const noseIsCovered = filled[piece.turn] && filled[(piece.turn + 1) % 4];
  return noseIsCovered || lastMove === 'lastKick' ? 'full' : 'mini';
}

function points({ lines, spin, emptied, backToBack, combo }: Clear): number {
  const base = LINE_POINTS[spin][lines] * (backToBack ? BACK_TO_BACK_FACTOR : 1);
  const forEmptying = lines === 4 && backToBack ? EMPTIED_BACK_TO_BACK_POINTS : EMPTIED_POINTS[lines];
  return base + (emptied ? forEmptying : 0) + COMBO_POINTS * Math.max(0, combo - 1);
}

export const modern: RuleSet = {
  actions: ACTIONS,
  shapes: PICTURES.map((picture, kind) => turnsOf(shapeOf(picture), () => BOX_SIZES[kind])),
  origins: PICTURES.map((_, kind) => ({ row: -2, col: kind === Kind.O ? 4 : 3 })),
  entryRows: 1,
  previews: 5,
  lockDelay: { ms: 500, resets: 15 },
  lockOut: true,
  bonuses: true,
  countsDown: true,
  startsOnArrow: false,
  softDropPoints: 1,
  hardDropPoints: 2,
  kicks: srsKicks,
  gravityUs: (level) => GRAVITY_US[Math.min(level, GRAVITY_US.length) - 1],
  draw: drawBag,
  spin,
  points,
};
