import { COLS } from '../../engine/pieces.ts';
import { bitsBelow, type Columns } from '../lookahead/columns.ts';
import { FIRST_COL, type PieceGeometry } from '../lookahead/geometry.ts';

/**
 * Where a piece ends up in a well whose full rows never clear. A piece that is placed after a row between its
 * cells has cleared is split there.
 */
export interface Tile {
  kind: number;
  /** Its leftmost column, and the height of its lowest cell. */
  left: number;
  bottom: number;
  /** From `left` on, as bits of height: its cells, and the piece as it would lie on the floor. */
  cells: number[];
  shape: number[];
  /** The rows that must clear before it is placed, as bits. */
  skipped: number;
  /** Its place if it lay on the floor. */
  floorPlace: number;
}

/** Each way to choose `count` heights, lowest first, with only `skippable` rows between them. */
function chooseHeights(count: number, top: number, skippable: number, chosen: number[] = []): number[][] {
  if (chosen.length === count) return [chosen];
  const choices: number[][] = [];
  for (let height = (chosen.at(-1) ?? -1) + 1; height < top; height++) {
    choices.push(...chooseHeights(count, top, skippable, [...chosen, height]));
    if (chosen.length > 0 && !((skippable >> height) & 1)) break;
  }
  return choices;
}

function tilesOfTurn(piece: PieceGeometry, turn: number, allowed: Columns, top: number, skippable: number): Tile[] {
  const [rows, cols] = [piece.cellRows, piece.cellCols].map((all) => [...all.subarray(turn * 4, turn * 4 + 4)]);
  const [lowestRow, firstCol] = [Math.max(...rows), Math.min(...cols)];
  const columnsAt = (heights: number[]): number[] => {
    const columns: number[] = new Array(Math.max(...cols) - firstCol + 1).fill(0);
    for (let cell = 0; cell < 4; cell++) columns[cols[cell] - firstCol] |= 1 << heights[lowestRow - rows[cell]];
    return columns;
  };
  const shape = columnsAt([0, 1, 2, 3]);
  const tiles: Tile[] = [];
  for (const heights of chooseHeights(lowestRow - Math.min(...rows) + 1, top, skippable)) {
    const cells = columnsAt(heights);
    const [bottom] = heights;
    const skipped = heights.reduce((bits, height) => bits ^ (1 << height), bitsBelow(Math.max(...heights) + 1));
    for (let left = 0; left + cells.length <= COLS; left++) {
      if (cells.some((bits, col) => bits & ~allowed[left + col])) continue;
      const floorPlace = (turn << 9) | ((left - firstCol - FIRST_COL) << 5) | lowestRow;
      tiles.push({ kind: piece.kind, left, bottom, cells, shape, skipped: skipped & ~bitsBelow(bottom), floorPlace });
    }
  }
  return tiles;
}

/** Every tile under `top` that lies within its kind's `allowed` cells. */
export function tilesWithin(
  pieces: readonly PieceGeometry[],
  allowed: readonly Columns[],
  top: number,
  skippable: number,
): Tile[] {
  return pieces.flatMap((piece) =>
    [0, 1, 2, 3]
      .filter((turn) => !((piece.repeatedTurns >> turn) & 1))
      .flatMap((turn) => tilesOfTurn(piece, turn, allowed[piece.kind], top, skippable)),
  );
}
