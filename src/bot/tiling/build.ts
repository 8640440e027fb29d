import { PIECE_KINDS } from '../../engine/pieces.ts';
import type { Random } from '../../engine/random.ts';
import { type Columns, countBits, topOf } from '../lookahead/columns.ts';
import { shuffled } from '../shuffled.ts';
import { type Budget, createCover, MAX_TILES } from './cover.ts';
import { type AvailablePieces, type BoardToFill, createOrdering, type Placement, pieceOrder } from './order.ts';
import { tilesWithin } from './tiles.ts';

/** Null if there is no way, or if the budget ran out. Without `available`, any piece may come at any time. */
export type Builder = (toFill: BoardToFill, available: AvailablePieces | null, budget: Budget) => Placement[] | null;

export const cellsIn = (columns: Columns): number => columns.reduce((sum, bits) => sum + countBits(bits), 0);

/**
 * Finds how to fill an area with real moves. `allowed` is, by kind, the part of the area that it may take.
 * It lists the tilings first and orders each after, since few of the boards that moves lead to can be completed.
 * `random` varies which solution is found.
 */
export function createBuilder(
  { pieces, columns }: Pick<BoardToFill, 'pieces' | 'columns'>,
  allowed: Columns[],
  random?: Random,
): Builder {
  const area = columns.map((_, col) => allowed.reduce((bits, part) => bits | part[col], 0));
  const fullRows = area.reduce((bits, column, col) => bits & (column | columns[col]), -1);
  const tiles = tilesWithin(pieces, allowed, topOf(area), fullRows);
  // The least split come first, as they are the likeliest to be in reach and the easiest to read.
  const cover = createCover(
    area,
    (random ? shuffled(tiles, random) : tiles).sort((one, other) => countBits(one.skipped) - countBits(other.skipped)),
  );

  return (toFill, available, budget) => {
    const counts = new Array<number>(PIECE_KINDS).fill(available ? 0 : MAX_TILES);
    if (available)
      for (const kind of pieceOrder(available).slice(0, cellsIn(area) / 4 + Number(available.hasHold))) counts[kind]++;
    const orderOf = createOrdering(toFill, available, budget);
    let placements: Placement[] | null = null;
    cover(counts, budget, (tiling) => {
      placements = orderOf(tiling);
      return placements !== null;
    });
    return placements;
  };
}
