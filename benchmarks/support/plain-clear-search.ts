import { bitsBelow, type Columns, clearRows, countBits, topOf } from '../../src/bot/lookahead/columns.ts';
import { addPiece, geometryOf } from '../../src/bot/lookahead/geometry.ts';
import { FROM_ENTRY, findMoves, moves, placeOfMove } from '../../src/bot/lookahead/moves.ts';
import type { ClearQuestion } from '../../src/bot/perfect-clear.ts';
import { cellsIn } from '../../src/bot/tiling/build.ts';
import { COLS } from '../../src/engine/pieces.ts';
import { RULE_SETS } from '../../src/engine/rules/rule-sets.ts';

/** Whether the empty cells on each side of every wall across the rows could be whole pieces. */
function isDivisible(columns: Columns, lines: number): boolean {
  let empty = 0;
  for (let col = 0; col < COLS - 1; col++) {
    empty += lines - countBits(columns[col]);
    if ((columns[col] | columns[col + 1]) === bitsBelow(lines) && empty % 4 !== 0) return false;
  }
  return true;
}

/**
 * The usual search for a perfect clear: every move of every piece in turn, depth first, with the usual pruning
 * and no position twice. Null if `isLate` stopped it.
 */
export function searchPlainly(question: ClearQuestion, isLate = (): boolean => false): boolean | null {
  const { queue, dropsByRow, hasHold } = question;
  const pieces = geometryOf(RULE_SETS[question.rules], question.kicks);
  const seen = new Set<string>();

  function play(board: Columns, lines: number, kind: number, start: number, at: number, held: number | null): boolean {
    const count = findMoves(board, pieces[kind], start, { spinners: 'none', dropsByRow, isHeavy: false });
    return moves.slice(0, count).some((move) => {
      const after = board.slice();
      addPiece(after, pieces[kind], placeOfMove(move));
      if (topOf(after) > lines) return false;
      const left = lines - countBits(clearRows(after));
      return left === 0 || (isDivisible(after, left) && turn(after, left, at, held, FROM_ENTRY, hasHold));
    });
  }

  function turn(board: Columns, lines: number, at: number, held: number | null, start: number, canHold: boolean) {
    const key = `${board} ${lines} ${at} ${held}`;
    if (seen.has(key) || isLate()) return false;
    seen.add(key);
    if (at < queue.length && play(board, lines, queue[at], start, at + 1, held)) return true;
    const swapped = held ?? queue[at + 1];
    if (!canHold || swapped === undefined) return false;
    return play(board, lines, swapped, FROM_ENTRY, at + (held === null ? 2 : 1), queue[at] ?? null);
  }

  const { columns, held, start, canHold } = question;
  for (let lines = Math.max(topOf(columns), 1); lines * COLS <= cellsIn(columns) + 4 * question.pieces; lines++) {
    if ((lines * COLS - cellsIn(columns)) % 4 === 0 && turn(columns, lines, 0, held, start, canHold)) return true;
  }
  return isLate() ? null : false;
}
