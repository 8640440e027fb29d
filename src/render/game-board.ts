import { fallingShape, rowsToFloor } from '../engine/falling.ts';
import { Kind, labelOfDeal, type Piece, type PlacedPiece } from '../engine/pieces.ts';
import type { World } from '../engine/world.ts';
import { BlockState, type Board, type Place, type ShownPiece } from './block-data.ts';
import { type Layout, SLOT_COLS, SLOT_ROWS } from './layout.ts';

const WELL_PLACE = 0;
const HOLD_PLACE = 1;
const FIRST_NEXT_PLACE = 2;

export interface Aids {
  ghost: boolean;
  /** The next pieces and the held one. */
  previews: boolean;
  /** A place that is suggested for the falling piece. It is drawn as a grey ghost. */
  hint: PlacedPiece | null;
}

export function placesOf({ well, hold, next }: Layout): Place[] {
  return [well, hold, ...next];
}

/** Centres a piece, as it appears, in a preview's slot. */
function inSlot(world: World, { kind, label }: Piece, place: number, state: number, sinceMs: number): ShownPiece {
  const shape = world.rules.shapes[kind][0];
  const middle = (axis: 'row' | 'col'): number => {
    const along = shape.map((cell) => cell[axis]);
    return (Math.min(...along) + Math.max(...along) + 1) / 2;
  };
  return {
    kind,
    label,
    shape,
    row: SLOT_ROWS / 2 - middle('row'),
    col: SLOT_COLS / 2 - middle('col'),
    state,
    place,
    sinceMs,
  };
}

function previewsOf(world: World): ShownPiece[] {
  const { dealer, piece, timeMs } = world.state;
  const next = dealer.upcoming.slice(0, world.rules.previews).map((kind, index) => {
    const label = labelOfDeal(dealer.dealt + index);
    return inSlot(world, { kind, label }, FIRST_NEXT_PLACE + index, BlockState.Preview, timeMs);
  });
  if (!dealer.held) return next;
  // A held piece that cannot be taken back yet is unlit.
  return [
    ...next,
    inSlot(world, dealer.held, HOLD_PLACE, piece.canHold ? BlockState.Preview : BlockState.Ghost, timeMs),
  ];
}

function ghostsOf(world: World, { ghost, hint }: Aids): ShownPiece[] {
  const { blocks, rules, state } = world;
  if (state.phase !== 'playing') return [];
  const { kind, label, row, col } = state.piece;
  const shared = {
    label,
    state: BlockState.Ghost,
    place: WELL_PLACE,
    sinceMs: blocks.Falling.sinceMs[blocks.falling[0]],
  };
  const ghosts: ShownPiece[] = [];
  const rows = ghost ? rowsToFloor(world) : 0;
  if (rows > 0) ghosts.push({ ...shared, kind, shape: fallingShape(world), row: row + rows, col });
  if (hint)
    ghosts.push({
      ...shared,
      kind: Kind.Grey,
      shape: rules.shapes[hint.kind][hint.turn],
      row: hint.row,
      col: hint.col,
    });
  return ghosts;
}

/** A game as the block system draws it, to go with `placesOf`: stack, piece, ghost, previews and hold. */
export function gameBoard(world: World, aids: Aids): Board {
  let previews: ShownPiece[] = [];
  let previewsKey = -1;
  return {
    blocks: world.blocks,
    grid: world.grid,
    clock: world.state,
    place: WELL_PLACE,
    shownPieces() {
      // Only a deal or a hold changes the previews.
      const key = world.state.dealer.dealt * 2 + Number(world.state.piece.canHold);
      if (aids.previews && key !== previewsKey) previews = previewsOf(world);
      previewsKey = key;
      return ghostsOf(world, aids).concat(previews);
    },
  };
}
