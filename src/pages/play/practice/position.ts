import { isFullRow, type Options } from '../../../engine/options.ts';
import { COLS, KIND_LETTERS, ROWS } from '../../../engine/pieces.ts';
import { upcomingKinds } from '../../../engine/queue.ts';
import { snapshotOf } from '../../../engine/snapshot.ts';
import type { World } from '../../../engine/world.ts';
import { cheeseOf, pieceOf, tallyOf } from '../../../engine/world.ts';

export const EMPTY = '.';
const EMPTY_ROW = EMPTY.repeat(COLS);

/** What a set-up consists of. The queue begins with the piece in play. */
export type Position = Pick<Options, 'board' | 'queue' | 'held'>;

export function withoutEmptyTop(board: readonly string[]): string[] {
  const top = board.findIndex((row) => row !== EMPTY_ROW);
  return top < 0 ? [] : board.slice(top);
}

/** The options of a game that would begin where this one stands. */
export function optionsAt(world: World): Options {
  const tally = tallyOf(world);
  const options = { ...world.options, ...world.state.tuning };
  // A new cheese race would put nine more rows under those on the board.
  if (cheeseOf(world).goal > 0) options.mode = 'marathon';
  else if (tally.pieces === 0 && pieceOf(world).canHold) return options;
  const { board, falling, held } = snapshotOf(world);
  // The whole of the bag, not only the previews, so that no piece comes twice or is missed.
  const queue =
    (falling?.kind ?? '') +
    upcomingKinds(world)
      .map((kind) => KIND_LETTERS[kind])
      .join('');
  const fullRows = board.some(isFullRow);
  return { ...options, level: tally.level, board: withoutEmptyTop(board), fullRows, queue, held: held?.kind ?? '' };
}

/** The same, with the pieces in view spelt out even where the seed deals them, for whoever has no seed. */
export function positionOf(world: World): Position {
  const { board, queue, held } = optionsAt(world);
  const { falling, next } = snapshotOf(world);
  const inView = [falling, ...next].map((piece) => piece?.kind ?? '').join('');
  return { board, held, queue: queue.length > inView.length ? queue : inView };
}

export function markAt(board: readonly string[], row: number, col: number): string {
  return board[row - ROWS + board.length]?.[col] ?? EMPTY;
}

export function painted(board: readonly string[], row: number, col: number, mark: string): string[] {
  const rows = [...new Array<string>(ROWS - board.length).fill(EMPTY_ROW), ...board];
  rows[row] = rows[row].slice(0, col) + mark + rows[row].slice(col + 1);
  return withoutEmptyTop(rows);
}
