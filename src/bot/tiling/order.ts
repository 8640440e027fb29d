import { COLS, Kind } from '../../engine/pieces.ts';
import { bitsBelow, type Columns, clearRows, countBits, topOf } from '../lookahead/columns.ts';
import type { PieceGeometry } from '../lookahead/geometry.ts';
import { FROM_ENTRY, FULL_SPIN, findMoves, moves, placeOfMove, spinOfMove } from '../lookahead/moves.ts';
import { type Budget, MAX_TILES } from './cover.ts';
import type { Tile } from './tiles.ts';

/** Over a stack no higher than this, a new piece has room to take any turn in any column. */
const LOW_STACK_ROWS = 14;
/** What a search of a piece's moves costs, in nodes. */
const MOVES_NODES = 100;
const DEAD_END = -1;

/** The pieces that a player has to build with. */
export interface AvailablePieces {
  /** The falling piece's kind, then those that follow. */
  queue: readonly number[];
  /** The falling piece's place, or `FROM_ENTRY`. */
  start: number;
  held: number | null;
  /** Whether the rules have hold, and whether the falling piece may use it. */
  hasHold: boolean;
  canHold: boolean;
}

export interface BoardToFill {
  pieces: readonly PieceGeometry[];
  /** The blocks that are there already. */
  columns: Columns;
  /** Down moves one row. Otherwise it goes all the way to the stack. */
  dropsByRow: boolean;
  /** If not 0, each T must be a T-spin that clears so many lines. */
  spinLines: number;
}

export interface Placement {
  tile: Tile;
  /** On the board as it is by then. */
  place: number;
  /** Whether hold is pressed first. */
  holds: boolean;
}

/** The kinds in the order in which they come to hand. With hold, a player chooses between one left over and the next. */
export function pieceOrder({ queue, held, hasHold }: AvailablePieces): number[] {
  return hasHold && held !== null ? [held, ...queue] : [...queue];
}

/**
 * Returns the function that finds an order in which real moves place all of a tiling, or null.
 * Without `available`, any piece may come at any time.
 */
export function createOrdering(
  { pieces, columns, dropsByRow, spinLines }: BoardToFill,
  available: AvailablePieces | null,
  budget: Budget,
): (tiling: readonly Tile[]) => Placement[] | null {
  const kinds = available ? pieceOrder(available) : [];
  const steering = { spinners: spinLines ? 't' : 'none', dropsByRow, isHeavy: false } as const;
  // By the number of tiles placed: the board with its full rows, the board without them, and those rows.
  const unclearedBoards = Array.from({ length: MAX_TILES + 1 }, () => columns.slice(0, COLS));
  const boards = unclearedBoards.map((uncleared) => uncleared.slice());
  const cleared = new Int32Array(MAX_TILES + 1);
  /** By the set of tiles placed, which also decides the piece left over: the way on, plus 1. */
  let next = new Int8Array(0);
  const touched: number[] = [];
  let tiling: readonly Tile[] = [];

  const heightOf = ({ bottom }: Tile, depth: number): number => bottom - countBits(cleared[depth] & bitsBelow(bottom));

  function rests({ left, shape }: Tile, board: Columns, height: number): boolean {
    for (let col = 0; col < shape.length; col++) if (((shape[col] << height) >> 1) & board[left + col]) return true;
    return height === 0;
  }

  function add(tile: Tile, depth: number): void {
    const uncleared = unclearedBoards[depth + 1];
    const board = boards[depth + 1];
    for (let col = 0; col < COLS; col++) uncleared[col] = unclearedBoards[depth][col];
    for (let col = 0; col < tile.cells.length; col++) uncleared[tile.left + col] |= tile.cells[col];
    for (let col = 0; col < COLS; col++) board[col] = uncleared[col];
    cleared[depth + 1] = clearRows(board);
  }

  function isReached(tile: Tile, depth: number, start: number): boolean {
    const board = boards[depth];
    const height = heightOf(tile, depth);
    const mustSpin = spinLines > 0 && tile.kind === Kind.T;
    const isOpen = tile.shape.every((bits, col) => board[tile.left + col] < (bits & -bits) << height);
    if (isOpen && !mustSpin && start === FROM_ENTRY && topOf(board) <= LOW_STACK_ROWS) return true;
    budget.nodes -= MOVES_NODES;
    const piece = pieces[tile.kind];
    for (let i = findMoves(board, piece, start, steering) - 1; i >= 0; i--) {
      const place = placeOfMove(moves[i]);
      const isThere = place + piece.toEarliestTurn[place >> 9] === tile.floorPlace + height;
      if (isThere && (!mustSpin || spinOfMove(moves[i]) === FULL_SPIN)) return true;
    }
    return false;
  }

  /** Where the first piece is steered from, or null if it is not to be had. The falling piece has moved already. */
  function firstStart(isSpare: boolean): number | null {
    if (!available) return FROM_ENTRY;
    const isFalling = isSpare === (available.held === null || !available.hasHold);
    if (isFalling) return available.start;
    return available.canHold ? FROM_ENTRY : null;
  }

  /** A way is a tile's index, and in its lowest bit whether it takes the piece left over or the next. */
  function search(placed: number, depth: number, spare: number): boolean {
    if (depth === tiling.length) return true;
    if (next[placed] !== 0) return next[placed] !== DEAD_END;
    budget.nodes--;
    touched.push(placed);
    const coming = kinds[depth + 1] ?? -1;
    const other = available?.hasHold && (coming !== spare || depth === 0) ? coming : -1;
    for (let index = 0; index < tiling.length; index++) {
      const tile = tiling[index];
      const { kind } = tile;
      if ((placed >> index) & 1 || (available && kind !== spare && kind !== other)) continue;
      if (tile.skipped & ~cleared[depth] || !rests(tile, boards[depth], heightOf(tile, depth))) continue;
      add(tile, depth);
      if (spinLines > 0 && kind === Kind.T && countBits(cleared[depth + 1] ^ cleared[depth]) !== spinLines) continue;
      // Moves cost the most to search, so they wait until the rest is known to fit.
      if (!search(placed | (1 << index), depth + 1, kind === spare ? coming : spare)) continue;
      for (const isSpare of [true, false]) {
        if (available && kind !== (isSpare ? spare : other)) continue;
        const start = depth === 0 ? firstStart(isSpare) : FROM_ENTRY;
        if (start === null || !isReached(tile, depth, start)) continue;
        next[placed] = index * 2 + Number(isSpare) + 1;
        return true;
      }
    }
    next[placed] = DEAD_END;
    return false;
  }

  function readOrder(): Placement[] {
    let isHoldFull = available?.hasHold === true && available.held !== null;
    let placed = 0;
    return tiling.map((_, depth) => {
      const way = next[placed] - 1;
      const tile = tiling[way >> 1];
      const holds = available !== null && (way & 1) === Number(isHoldFull);
      isHoldFull ||= holds;
      placed |= 1 << (way >> 1);
      add(tile, depth);
      return { tile, place: tile.floorPlace + heightOf(tile, depth), holds };
    });
  }

  return (tiles) => {
    tiling = tiles;
    if (next.length < 1 << tiles.length) next = new Int8Array(1 << tiles.length);
    while (touched.length > 0) next[touched.pop() as number] = 0;
    return search(0, 0, kinds[0]) ? readOrder() : null;
  };
}
