import { Role } from '../../../engine/components/blocks.ts';
import { type Board, type Place, writeEntities } from '../../../render/block-data.ts';
import type { DataTexture } from '../../../render/data-texture.ts';

export const SEED = 1;
/** The simulation's step. It is the same however long a frame takes to draw. */
export const STEP_MS = 1000 / 60;
/** Old enough that a block no longer pulses from its lock. */
export const SETTLED_AT_MS = -60_000;

/** Seeded bitecs entities, and where they are shown. Every contender reads the same ones. */
export interface BenchScene {
  readonly boards: readonly Board[];
  /** They all have the same `cellPx`. */
  readonly places: readonly Place[];
  readonly clock: { readonly timeMs: number };
  /** What a contender must read again in each frame. */
  readonly changes: 'nothing' | 'positions' | 'everything';
  /** Every look (see `packLook`) that a block can take, for the contenders that bake them. */
  looks(): Iterable<number>;
  step(): void;
}

/** A board's falling blocks, or its locked ones. */
export interface Layer {
  board: Board;
  role: Role;
  place: Place;
}

/** In the order in which the game draws them. */
export function layersOf({ boards, places }: Pick<BenchScene, 'boards' | 'places'>): Layer[] {
  return [Role.Locked, Role.Falling].flatMap((role) =>
    boards.map((board) => ({ board, role, place: places[board.place] })),
  );
}

export function countBlocks(layers: readonly Layer[]): number {
  let count = 0;
  for (const { board, role } of layers) count += board.blocks.withRole[role].length;
  return count;
}

/** Packs every block as the game's vertex stage reads it, and returns their number. */
export function packLayers(data: DataTexture, layers: readonly Layer[], nowMs: number): number {
  let count = 0;
  for (const { board, role } of layers) count = writeEntities(data, count, board, role, nowMs);
  return count;
}

/** Keeps the game's renderer from reusing what it uploaded for the last frame. */
export function markChanged({ blocks }: Board): void {
  blocks.lockedRevision++;
  blocks.revision++;
}
