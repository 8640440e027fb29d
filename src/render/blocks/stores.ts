import { type Blocks, Role } from '../../engine/components/blocks.ts';
import { type Board, neighboursOf, rolesOf } from '../block-data.ts';
import { joinsOf } from './joins.ts';

export type StoreArray = Float32Array | Int32Array | Uint16Array | Uint8Array;

/** The component stores, by their names in shaders/stage/block-read.glsl. Moving a block changes only the first two. */
const COMPONENT_STORES: [name: string, of: (blocks: Blocks) => StoreArray][] = [
  ['jfso_cols', ({ Cell }) => Cell.col],
  ['jfso_rows', ({ Cell }) => Cell.row],
  ['jfso_sinceMs', ({ Cell }) => Cell.sinceMs],
  ['jfso_kinds', ({ Cell }) => Cell.kind],
  ['jfso_roles', ({ Cell }) => Cell.role],
  ['jfso_positions', ({ Cell }) => Cell.position],
  ['jfso_labels', ({ Label }) => Label.text],
];
const POSITION_STORES = 2;
const NEIGHBOURS = COMPONENT_STORES.length;
export const STORE_NAMES = [...COMPONENT_STORES.map(([name]) => name), 'jfso_neighbours'];

/** Where the stores go: textures for quads, or attributes for points. */
export interface StoreSink {
  /** Uploads the ids from `from` up to `to` of one store, by its index in STORE_NAMES. */
  upload(store: number, array: StoreArray, from: number, to: number): void;
  /** Takes the ids to draw, from back to front. */
  setOrder(ids: Uint32Array, count: number): void;
}

/** The blocks of some boards as one set of stores, in which each board has a slice of `idsPerBoard` ids. */
export interface BlockStores {
  readonly idsPerBoard: number;
  readonly arrays: readonly StoreArray[];
  /** By id. It is no component, but follows from them. */
  readonly neighbours: Uint16Array;
  /** Uploads the stores that have changed since the last call. */
  upload(sink: StoreSink): void;
}

/**
 * One board's stores go to the GPU as they are. Those of several are first copied end to end, to share an upload.
 * If `isJoined`, only the blocks of its own piece are a block's neighbours.
 */
export function createBlockStores(boards: readonly Board[], isJoined = false): BlockStores {
  const idsPerBoard = Math.max(1, ...boards.map(({ blocks }) => blocks.Cell.col.length));
  const size = idsPerBoard * boards.length;
  const neighbours = new Uint16Array(isJoined || boards.some(({ grid }) => grid) ? size : 0);
  const arrays: StoreArray[] = COMPONENT_STORES.map(([, of]) => {
    const own = boards.length > 0 ? of(boards[0].blocks) : new Uint8Array(0);
    return boards.length === 1 ? own : new (own.constructor as new (length: number) => StoreArray)(size);
  });
  arrays.push(neighbours);
  const order = new Uint32Array(size);
  const seen = boards.map(() => ({ blocks: null as Blocks | null, revision: 0, roleRevision: 0, lockedRevision: 0 }));

  function findNeighbours({ blocks, grid }: Board, role: Role, first: number): void {
    const eids = blocks.withRole[role];
    if (isJoined) for (const eid of eids) neighbours[first + eid] = joinsOf(blocks, role, eid);
    for (let i = 0; grid && !isJoined && i < eids.length; i++)
      neighbours[first + eids[i]] = neighboursOf(blocks, grid, role, eids[i]);
  }

  function list(count: number, index: number, role: Role): number {
    const eids = boards[index].blocks.withRole[role];
    for (let i = 0; i < eids.length; i++) order[count + i] = index * idsPerBoard + eids[i];
    return count + eids.length;
  }

  /** Every stack comes first, so that no stack's halo lies over a piece. */
  function listAll(): number {
    let count = 0;
    for (let index = 0; index < boards.length; index++) count = list(count, index, Role.Locked);
    for (let index = 0; index < boards.length; index++) {
      for (const role of rolesOf(boards[index])) count = list(count, index, role);
    }
    return count;
  }

  return {
    idsPerBoard,
    arrays,
    neighbours,
    upload(sink) {
      let from = size;
      let to = 0;
      let changedStores = POSITION_STORES;
      for (let index = 0; index < boards.length; index++) {
        const board = boards[index];
        const { blocks } = board;
        const last = seen[index];
        const isOther = last.blocks !== blocks;
        if (!isOther && last.revision === blocks.revision) continue;
        const first = index * idsPerBoard;
        const stores = isOther || last.roleRevision !== blocks.roleRevision ? NEIGHBOURS : POSITION_STORES;
        for (let store = 0; store < stores; store++) {
          const own = COMPONENT_STORES[store][1](blocks);
          if (boards.length > 1) arrays[store].set(own, first);
          else arrays[store] = own;
        }
        if (isOther || last.lockedRevision !== blocks.lockedRevision) findNeighbours(board, Role.Locked, first);
        for (const role of rolesOf(board)) findNeighbours(board, role, first);
        from = Math.min(from, first);
        to = first + idsPerBoard;
        changedStores = Math.max(changedStores, stores);
        last.blocks = blocks;
        last.revision = blocks.revision;
        last.roleRevision = blocks.roleRevision;
        last.lockedRevision = blocks.lockedRevision;
      }
      if (to === 0) return;
      for (let store = 0; store < changedStores; store++) sink.upload(store, arrays[store], from, to);
      if (neighbours.length > 0) sink.upload(NEIGHBOURS, neighbours, from, to);
      if (changedStores > POSITION_STORES) sink.setOrder(order, listAll());
    },
  };
}
