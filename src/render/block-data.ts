import type { Blocks } from '../engine/components.ts';
import { type Grid, HIDDEN_ROWS } from '../engine/grid.ts';
import type { Piece, Shape } from '../engine/pieces.ts';
import { type DataTexture, WORDS_PER_TEXEL } from './data-texture.ts';
import { ticksOf } from './uniforms.ts';

/** As the constants in shaders/stage/block-host.glsl. */
export const BlockState = { Falling: 0, Locked: 1, Ghost: 2, Preview: 3 } as const;

// A block's flags, from the low bit: kind (3), label (2), state (2), neighbours (9), place (16).
const LABEL_SHIFT = 3;
const STATE_SHIFT = 5;
const NEIGHBOURS_SHIFT = 7;
const PLACE_SHIFT = 16;
/** Neighbours are a 3x3 bit picture, bottom row first. Its middle bit stays clear. */
const AROUND = 0b111_101_111;

/** Where cell (0, 0) starts on the canvas, and a cell's size, in the canvas's own pixels. */
export interface Place {
  xPx: number;
  yPx: number;
  cellPx: number;
}

/** A piece that is drawn but is no entity: a ghost, a preview or the held piece. */
export interface ShownPiece extends Piece {
  shape: Shape;
  row: number;
  col: number;
  state: number;
  place: number;
  /** On its board's clock. */
  sinceMs: number;
}

/** A set of blocks to draw. */
export interface Board {
  readonly blocks: Blocks;
  /** Lets a shader skip halos that a neighbour covers. Null for loose blocks, which keep to no grid. */
  readonly grid: Grid | null;
  /** The clock that the blocks' `sinceMs` are on. */
  readonly clock: { readonly timeMs: number };
  /** An index into the places that the board is shown with. */
  readonly place: number;
  /** Asked again whenever the falling blocks change. */
  readonly shownPieces?: () => readonly ShownPiece[];
}

function neighboursInGrid(grid: Grid, row: number, col: number): number {
  const at = row + HIDDEN_ROWS;
  const below = at + 1 < grid.length ? grid[at + 1] : 0;
  const three = (bits: number): number => ((bits << 1) >> col) & 0b111;
  return (three(below) | (three(grid[at]) << 3) | (three(grid[at - 1]) << 6)) & AROUND;
}

function neighbourBit(rowsDown: number, colsRight: number): number {
  const touches = Math.abs(rowsDown) <= 1 && Math.abs(colsRight) <= 1;
  return touches ? (1 << ((1 - rowsDown) * 3 + 1 + colsRight)) & AROUND : 0;
}

function neighboursInPiece({ Cell, falling }: Blocks, eid: number): number {
  let bits = 0;
  for (const other of falling) bits |= neighbourBit(Cell.row[other] - Cell.row[eid], Cell.col[other] - Cell.col[eid]);
  return bits;
}

function neighboursOf(blocks: Blocks, grid: Grid, state: number, eid: number): number {
  const { row, col } = blocks.Cell;
  return state === BlockState.Locked
    ? neighboursInGrid(grid, row[eid] | 0, col[eid] | 0)
    : neighboursInPiece(blocks, eid);
}

/** All that decides how a block looks, but for its age and its place. */
export function packLook(kind: number, label: number, state: number, neighbours: number): number {
  return kind | (label << LABEL_SHIFT) | (state << STATE_SHIFT) | ((neighbours & AROUND) << NEIGHBOURS_SHIFT);
}

export function lookOf({ blocks, grid }: Board, state: number, eid: number): number {
  const neighbours = grid ? neighboursOf(blocks, grid, state, eid) : 0;
  return packLook(blocks.Cell.kind[eid], blocks.Label.text[eid], state, neighbours);
}

export function entitiesOf({ blocks }: Board, state: number): readonly number[] {
  return state === BlockState.Locked ? blocks.locked : blocks.falling;
}

/** Writes a board's falling or locked entities from texel `start`, and returns the next free texel. */
export function writeEntities(data: DataTexture, start: number, board: Board, state: number, nowMs: number): number {
  const { blocks, grid } = board;
  const isLocked = state === BlockState.Locked;
  const eids = entitiesOf(board, state);
  data.reserve(start + eids.length);

  const { floats, ints } = data;
  const { row, col, kind } = blocks.Cell;
  const { text } = blocks.Label;
  const { sinceMs } = isLocked ? blocks.Locked : blocks.Falling;
  const aheadMs = nowMs - board.clock.timeMs;
  const shared = (state << STATE_SHIFT) | (board.place << PLACE_SHIFT);
  const count = eids.length;
  for (let i = 0, word = start * WORDS_PER_TEXEL; i < count; i++, word += WORDS_PER_TEXEL) {
    const eid = eids[i];
    floats[word] = col[eid];
    floats[word + 1] = row[eid];
    ints[word + 2] = ticksOf(sinceMs[eid] + aheadMs);
    ints[word + 3] = shared | kind[eid] | (text[eid] << LABEL_SHIFT);
  }
  for (let i = 0, word = start * WORDS_PER_TEXEL + 3; grid && i < count; i++, word += WORDS_PER_TEXEL) {
    ints[word] |= neighboursOf(blocks, grid, state, eids[i]) << NEIGHBOURS_SHIFT;
  }
  return start + count;
}

export function writePlaces(data: DataTexture, places: readonly Place[]): void {
  data.reserve(places.length);
  places.forEach(({ xPx, yPx, cellPx }, index) => {
    data.floats.set([xPx, yPx, cellPx], index * WORDS_PER_TEXEL);
  });
  data.upload(0, places.length);
}

export function writeShownPiece(data: DataTexture, start: number, piece: ShownPiece, aheadMs: number): number {
  const { shape } = piece;
  data.reserve(start + shape.length);
  const shared =
    piece.kind | (piece.label << LABEL_SHIFT) | (piece.state << STATE_SHIFT) | (piece.place << PLACE_SHIFT);
  let word = start * WORDS_PER_TEXEL;
  for (const { row, col } of shape) {
    let neighbours = 0;
    for (const other of shape) neighbours |= neighbourBit(other.row - row, other.col - col);
    data.floats[word++] = piece.col + col;
    data.floats[word++] = piece.row + row;
    data.ints[word++] = ticksOf(piece.sinceMs + aheadMs);
    data.ints[word++] = shared | (neighbours << NEIGHBOURS_SHIFT);
  }
  return start + shape.length;
}
