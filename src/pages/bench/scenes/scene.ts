import { Role } from '../../../engine/components/blocks.ts';
import { BlockState, type Board, lookOf, type Place, packLook } from '../../../render/block-data.ts';

export const SEED = 1;
/** The simulation's step. It is the same however long a frame takes to draw. */
export const STEP_MS = 1000 / 60;
/** Old enough that a block no longer pulses from its lock. */
export const SETTLED_AT_MS = -60_000;

/** Added to a look that is drawn at the size of the hold and the previews, `places[1]`. */
export const IN_PREVIEW = 1 << 16;
const PREVIEW_TO_GHOST = packLook(0, 0, BlockState.Preview ^ BlockState.Ghost, 0);

export interface Recording {
  readonly frames: number;
  rewind(): void;
}

/** Seeded bitecs entities, and where they are shown. Every contender reads the same ones. */
export interface BenchScene {
  readonly boards: readonly Board[];
  /** They all have the same `cellPx`, but for a hold and previews. */
  readonly places: readonly Place[];
  readonly clock: { readonly timeMs: number };
  /**
   * What a contender must read again in each frame, in which it then draws every block. With 'some', the blocks'
   * `revision` and `lockedRevision` say what changed, and a contender may skip any work, the draw included.
   */
  readonly changes: 'nothing' | 'positions' | 'everything' | 'some';
  /** Every look (see `packLook`) that a block can take, for the contenders that bake them. */
  looks(): Iterable<number>;
  step(): void;
  /** A scene whose frames differ widely is timed over all of them, in every turn, and by their mean. */
  readonly recording?: Recording;
}

/** A board's blocks of one role. `place` is its well. */
export interface Layer {
  board: Board;
  role: Role;
  place: Place;
}

/** In the order in which the game draws them. */
export function layersOf({ boards, places }: Pick<BenchScene, 'boards' | 'places'>): Layer[] {
  const layerOf = (board: Board, role: Role): Layer => ({ board, role, place: places[board.place] });
  return [
    ...boards.map((board) => layerOf(board, Role.Locked)),
    ...boards.flatMap((board) => (board.roles ?? [Role.Falling]).map((role) => layerOf(board, role))),
  ];
}

/** Where a block's cell (0, 0) is: in its well, its hold or its preview. */
export function placeOf({ places }: BenchScene, { board, role, place }: Layer, eid: number): Place {
  if (role === Role.Held) return places[board.place + 1];
  return role === Role.Queued ? places[board.place + 2 + board.blocks.Cell.position[eid]] : place;
}

/** The look under which a block's tile is baked. A held piece that cannot be taken back yet is unlit. */
export function bakedLookOf({ board, role }: Layer, eid: number): number {
  const look = lookOf(board, role, eid);
  if (role !== Role.Held && role !== Role.Queued) return look;
  return (role === Role.Held && board.isHoldUsed ? look ^ PREVIEW_TO_GHOST : look) | IN_PREVIEW;
}

export function countBlocks(layers: readonly Layer[]): number {
  let count = 0;
  for (const { board, role } of layers) count += board.blocks.withRole[role].length;
  return count;
}

/** Keeps the game's renderer from reusing what it uploaded for the last frame. */
export function markChanged({ blocks }: Board, changes: 'positions' | 'everything' = 'positions'): void {
  blocks.lockedRevision++;
  blocks.revision++;
  if (changes === 'everything') blocks.roleRevision++;
}
