import type { Action } from '../../engine/actions.ts';
import { PIECE_KINDS, type PlacedPiece, ROWS, type Shape } from '../../engine/pieces.ts';
import type { KickTable, RuleSet } from '../../engine/rules/rule-set.ts';
import { lowestRowOf } from '../../engine/rules/shapes.ts';
import { COLUMN_BITS, type Columns } from './columns.ts';

/**
 * A place is a piece's turn, its frame's column and the height of its frame's top row, in 2 + 4 + 5 bits.
 * The first two together are a lane, down which the piece can fall.
 */
export const PLACES = 1 << 11;
export const LANES = 1 << 6;
export const FIRST_COL = -3;
export const TOP_HEIGHT = 29;

export const placeOf = (turn: number, row: number, col: number): number =>
  (turn << 9) | ((col - FIRST_COL) << 5) | Math.min(ROWS - 1 - row, TOP_HEIGHT);

export function frameOf(place: number): Pick<PlacedPiece, 'turn' | 'row' | 'col'> {
  return { turn: place >> 9, row: ROWS - 1 - (place & 31), col: ((place >> 5) & 15) + FIRST_COL };
}

export interface Rotation {
  action: Action;
  quarters: number;
}

const ROTATIONS: readonly Rotation[] = [
  { action: 'rotateCw', quarters: 1 },
  { action: 'rotateCcw', quarters: 3 },
  { action: 'rotate180', quarters: 2 },
];

/** One kind of piece under one rule set, in flat tables. */
export interface PieceGeometry {
  readonly kind: number;
  /** By `turn * 4 + cell`. */
  readonly cellRows: Int8Array;
  readonly cellCols: Int8Array;
  /** Bit `turn` is set if an earlier turn has the same shape. */
  readonly repeatedTurns: number;
  /** By turn: what to add to a place for the one that covers the same cells in the earliest such turn. */
  readonly toEarliestTurn: readonly number[];
  readonly rotations: readonly Rotation[];
  /** By `turn * 4 + quarters`: pairs of a column shift and a height shift. */
  readonly kicks: readonly Int8Array[];
  readonly origin: number;
  readonly entryRows: number;
  /** The height of the lowest cells of a new piece. */
  readonly ceiling: number;
}

/** Each cell as what it adds to a place, in order. */
function cellsOf(shape: Shape): number[] {
  return shape.map(({ row, col }) => (col << 5) - row).sort((one, other) => one - other);
}

function pieceGeometry(rules: RuleSet, table: KickTable, hasHalfTurns: boolean, kind: number): PieceGeometry {
  const turns = rules.shapes[kind];
  const cells = turns.map(cellsOf);
  const outlines = cells.map((turn) => turn.map((cell) => cell - turn[0]).join());
  const earliest = outlines.map((outline) => outlines.indexOf(outline));
  const { row, col } = rules.origins[kind];
  const rotations = ROTATIONS.filter((it) => rules.actions.includes(it.action) && (hasHalfTurns || it.quarters !== 2));
  return {
    kind,
    cellRows: Int8Array.from(turns.flat(), (cell) => cell.row),
    cellCols: Int8Array.from(turns.flat(), (cell) => cell.col),
    repeatedTurns: earliest.reduce((bits, first, turn) => (first < turn ? bits | (1 << turn) : bits), 0),
    toEarliestTurn: earliest.map((first, turn) => ((first - turn) << 9) + cells[turn][0] - cells[first][0]),
    rotations,
    kicks: Array.from({ length: 16 }, (_, index) => {
      const shifts = rules.kicks(kind, index >> 2, ((index >> 2) + index) & 3, table);
      return Int8Array.from(shifts.flatMap((shift) => [shift.col, -shift.row]));
    }),
    origin: placeOf(0, row, col),
    entryRows: rules.entryRows,
    ceiling: ROWS - 1 - row - lowestRowOf(turns[0]),
  };
}

/** By shapes, which the boards of a match share although each has its own copy of the rules. */
const geometries = new Map<RuleSet['shapes'], Record<string, readonly PieceGeometry[]>>();

/** By kind. */
export function geometryOf(rules: RuleSet, table: KickTable, hasHalfTurns = true): readonly PieceGeometry[] {
  const known = geometries.get(rules.shapes) ?? {};
  const key = `${table} ${hasHalfTurns}`;
  geometries.set(rules.shapes, known);
  known[key] ??= Array.from({ length: PIECE_KINDS }, (_, kind) => pieceGeometry(rules, table, hasHalfTurns, kind));
  return known[key];
}

export function addPiece(columns: Columns, { cellRows, cellCols }: PieceGeometry, place: number): void {
  const col = ((place >> 5) & 15) + FIRST_COL;
  for (let cell = (place >> 9) * 4, end = cell + 4; cell < end; cell++) {
    columns[col + cellCols[cell]] |= (1 << ((place & 31) - cellRows[cell])) & COLUMN_BITS;
  }
}
