import { type Blocks, Role } from '../engine/components/blocks.ts';
import { type Grid, HIDDEN_ROWS } from '../engine/grid.ts';
import { type DataTexture, WORDS_PER_TEXEL } from './data-texture.ts';
import { ticksOf } from './uniforms.ts';

/** As the constants in shaders/stage/block-host.glsl. */
export const BlockState = { Falling: 0, Locked: 1, Ghost: 2, Preview: 3 } as const;

const STATES: Record<Role, number> = {
  [Role.Falling]: BlockState.Falling,
  [Role.Locked]: BlockState.Locked,
  [Role.Ghost]: BlockState.Ghost,
  [Role.Hint]: BlockState.Ghost,
  [Role.Queued]: BlockState.Preview,
  [Role.Held]: BlockState.Preview,
};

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

/** The block entities of one board, and how to draw them. */
export interface Board {
  readonly blocks: Blocks;
  /** Lets a shader skip halos that a neighbour covers. Null for loose blocks, which keep to no grid. */
  readonly grid: Grid | null;
  /** The clock that the blocks' `sinceMs` are on. */
  readonly clock: { readonly timeMs: number };
  /** The index of its well among the places. Its hold is the next, and its previews follow. */
  readonly place: number;
  /** What is drawn over the locked blocks, from back to front. By default, the falling ones. */
  readonly roles?: readonly Role[];
  /** A held piece that cannot be taken back yet is unlit. */
  readonly isHoldUsed?: boolean;
  /** How far the falling piece has glided towards the next row. */
  readonly glideRows?: number;
}

function neighboursInGrid(grid: Grid, row: number, col: number): number {
  const at = row + HIDDEN_ROWS;
  const below = at + 1 < grid.length ? grid[at + 1] : 0;
  const three = (bits: number): number => ((bits << 1) >> col) & 0b111;
  return (three(below) | (three(grid[at]) << 3) | (three(grid[at - 1]) << 6)) & AROUND;
}

function neighboursInPiece({ Cell, withRole }: Blocks, role: Role, eid: number): number {
  let bits = 0;
  for (const other of withRole[role]) {
    const down = Cell.row[other] - Cell.row[eid];
    const right = Cell.col[other] - Cell.col[eid];
    const touches = Math.abs(down) <= 1 && Math.abs(right) <= 1 && Cell.position[other] === Cell.position[eid];
    if (touches) bits |= 1 << ((1 - down) * 3 + 1 + right);
  }
  return bits & AROUND;
}

function neighboursOf(blocks: Blocks, grid: Grid, role: Role, eid: number): number {
  const { row, col } = blocks.Cell;
  return role === Role.Locked
    ? neighboursInGrid(grid, row[eid] | 0, col[eid] | 0)
    : neighboursInPiece(blocks, role, eid);
}

/** All that decides how a block looks, but for its age and its place. */
export function packLook(kind: number, label: number, state: number, neighbours: number): number {
  return kind | (label << LABEL_SHIFT) | (state << STATE_SHIFT) | ((neighbours & AROUND) << NEIGHBOURS_SHIFT);
}

export function lookOf({ blocks, grid }: Board, role: Role, eid: number): number {
  const neighbours = grid ? neighboursOf(blocks, grid, role, eid) : 0;
  return packLook(blocks.Cell.kind[eid], blocks.Label.text[eid], STATES[role], neighbours);
}

/** Writes a board's entities of one role from texel `start`, and returns the next free texel. */
export function writeEntities(data: DataTexture, start: number, board: Board, role: Role, nowMs: number): number {
  const { blocks, grid } = board;
  const eids = blocks.withRole[role];
  const count = eids.length;
  data.reserve(start + count);

  const { floats, ints } = data;
  const { row, col, kind, sinceMs } = blocks.Cell;
  const { text } = blocks.Label;
  const aheadMs = nowMs - board.clock.timeMs;
  const state = role === Role.Held && board.isHoldUsed ? BlockState.Ghost : STATES[role];
  const place = board.place + (role === Role.Held ? 1 : role === Role.Queued ? 2 : 0);
  const shared = (state << STATE_SHIFT) | (place << PLACE_SHIFT);
  for (let i = 0, word = start * WORDS_PER_TEXEL; i < count; i++, word += WORDS_PER_TEXEL) {
    const eid = eids[i];
    floats[word] = col[eid];
    floats[word + 1] = row[eid];
    ints[word + 2] = ticksOf(sinceMs[eid] + aheadMs);
    ints[word + 3] = shared | kind[eid] | (text[eid] << LABEL_SHIFT);
  }
  for (let i = 0, word = start * WORDS_PER_TEXEL + 3; grid && i < count; i++, word += WORDS_PER_TEXEL) {
    ints[word] |= neighboursOf(blocks, grid, role, eids[i]) << NEIGHBOURS_SHIFT;
    ints[word] += blocks.Cell.position[eids[i]] << PLACE_SHIFT;
  }
  return start + count;
}

/** A place's fourth word is its board's `glideRows`. */
export function writePlaces(data: DataTexture, places: readonly Place[]): void {
  data.reserve(places.length);
  places.forEach(({ xPx, yPx, cellPx }, index) => {
    data.floats.set([xPx, yPx, cellPx, 0], index * WORDS_PER_TEXEL);
  });
  data.upload(0, places.length);
}

export function writeGlide(data: DataTexture, { place, glideRows = 0 }: Board): void {
  const word = place * WORDS_PER_TEXEL + 3;
  if (data.floats[word] === Math.fround(glideRows)) return;
  data.floats[word] = glideRows;
  data.upload(place, place + 1);
}
