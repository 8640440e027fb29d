import { type EncodePage, encoder, Field, Mino } from 'tetris-fumen';
import { Role, readBlocks } from '../../../engine/components/blocks.ts';
import { COLS, KIND_LETTERS, type PlacedPiece, ROWS } from '../../../engine/pieces.ts';
import type { Job } from '../../../engine/replay/job.ts';
import { listen, tallyOf, type World } from '../../../engine/world.ts';
import { playByPiece, type ReplayPlayer } from '../../../session/replay-player.ts';

/** The library encodes in one go, and fumen's viewers decode in a time that grows with the square of the pages. */
export const MAX_FUMEN_PAGES = 1000;
const FUMEN_ROWS = 23;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

export interface GameFumen {
  code: string;
  /** Its pages are those of the pieces from `first`, counted from 0, up to `end`. */
  first: number;
  end: number;
}

const heightOf = (row: number): number => ROWS - 1 - row;

function fieldOf({ blocks }: World): Field {
  const field = Field.create();
  for (const { row, col, kind } of readBlocks(blocks, Role.Locked)) {
    if (heightOf(row) < FUMEN_ROWS) field.set(col, heightOf(row), KIND_LETTERS[kind].replace('#', 'X'));
  }
  return field;
}

/** Found by its cells, as only some rule sets turn a piece about fumen's centre. None is above the field. */
function operationOf({ rules }: World, { kind, turn, row, col }: PlacedPiece): EncodePage['operation'] {
  const cells = rules.shapes[kind][turn].map((cell) => ({ x: col + cell.col, y: heightOf(row + cell.row) }));
  const covered = new Set(cells.map(({ x, y }) => y * COLS + x));
  const type = KIND_LETTERS[kind] as Mino['type'];
  return [ROTATIONS[turn], ...ROTATIONS]
    .flatMap((rotation) => cells.map(({ x, y }) => new Mino(type, rotation, x, y)))
    .find((mino) => mino.isValid() && mino.positions().every(({ x, y }) => covered.has(y * COLS + x)))
    ?.operation();
}

/**
 * One board's game, with a page for each piece: the stack before it, garbage included, and the piece where it locked.
 * Of a game with too many, it has as many as it can from `fromPiece` on.
 */
export function* writeGameFumen(player: ReplayPlayer, seat: number, fromPiece: number): Job<GameFumen> {
  const total = tallyOf(player.boardsAt(Infinity).worlds[seat]).pieces;
  const first = Math.max(Math.min(fromPiece, total - MAX_FUMEN_PAGES), 0);
  const end = Math.min(first + MAX_FUMEN_PAGES, total);
  const boards = player.boardsAt(0, 0);
  const world = boards.worlds[seat];
  const pages: EncodePage[] = [];
  let field = fieldOf(world);
  let count = 0;
  listen(world, (event) => {
    if (event.type !== 'locked' || ++count < first || count > end) return;
    if (count > first) pages.push({ field, operation: operationOf(world, event.piece) });
    field = fieldOf(world);
  });
  yield* playByPiece(player, boards, () => count >= end);
  return { code: encoder.encode(pages.length > 0 ? pages : [{ field }]), first, end };
}
