import { type Blocks, Role } from '../engine/components/blocks.ts';
import { type Grid, HIDDEN_ROWS } from '../engine/grid.ts';

/** As the constants in shaders/stage/block-host.glsl. */
export const BlockState = { Falling: 0, Locked: 1, Ghost: 2, Preview: 3 } as const;

const STATES: Record<Role, number> = {
  [Role.Falling]: BlockState.Falling,
  [Role.Locked]: BlockState.Locked,
  [Role.Ghost]: BlockState.Ghost,
  [Role.Hint]: BlockState.Ghost,
  [Role.Target]: BlockState.Ghost,
  [Role.Queued]: BlockState.Preview,
  [Role.Held]: BlockState.Preview,
};

/** A role that is drawn in each state. */
export const ROLE_OF_STATE = [Role.Falling, Role.Locked, Role.Ghost, Role.Queued];
const FALLING_ONLY = [Role.Falling];

// A block's look, from the low bit: kind (3), label (2), state (2), neighbours (9).
const LABEL_SHIFT = 3;
const STATE_SHIFT = 5;
const NEIGHBOURS_SHIFT = 7;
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

export function rolesOf({ roles = FALLING_ONLY }: Board): readonly Role[] {
  return roles;
}

export function stateOf({ isHoldUsed }: Board, role: Role): number {
  return role === Role.Held && isHoldUsed ? BlockState.Ghost : STATES[role];
}

/** Box 0 is the well, 1 the hold, and the previews follow. With no place of its own, a box takes the last. */
export function placeOf(places: readonly Place[], { place }: Board, box: number): Place {
  return places[Math.min(place + box, places.length - 1)];
}

function neighboursInGrid(grid: Grid, row: number, col: number): number {
  const at = row + HIDDEN_ROWS;
  const below = at + 1 < grid.length ? grid[at + 1] : 0;
  const three = (bits: number): number => ((bits << 1) >> col) & 0b111;
  return (three(below) | (three(grid[at]) << 3) | (three(grid[at - 1]) << 6)) & AROUND;
}

function neighboursInPiece({ Cell, withRole }: Blocks, role: Role, eid: number): number {
  let bits = 0;
  for (let i = 0; i < withRole[role].length; i++) {
    const other = withRole[role][i];
    const down = Cell.row[other] - Cell.row[eid];
    const right = Cell.col[other] - Cell.col[eid];
    const touches = Math.abs(down) <= 1 && Math.abs(right) <= 1 && Cell.position[other] === Cell.position[eid];
    if (touches) bits |= 1 << ((1 - down) * 3 + 1 + right);
  }
  return bits & AROUND;
}

export function neighboursOf(blocks: Blocks, grid: Grid, role: Role, eid: number): number {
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
