import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  type World as EcsWorld,
  registerQuery,
  removeComponent,
} from 'bitecs';
import type { Shape } from '../pieces.ts';

/** Each is a tag component, and a block has exactly one. The rules never read `Ghost` or `Hint`. */
export const Role = { Queued: 1, Held: 2, Falling: 3, Locked: 4, Ghost: 5, Hint: 6 } as const;
export type Role = (typeof Role)[keyof typeof Role];

/** The block entities of one board. Every store is a typed array by entity id, which a GPU can read as it is. */
export interface Blocks {
  readonly ecs: EcsWorld;
  readonly Cell: {
    /** In the well, or for a queued or held block in its preview's box. */
    readonly row: Float32Array;
    readonly col: Float32Array;
    readonly kind: Uint8Array;
    /** Which tag it has, as a GPU cannot ask bitecs. 0 for an id that is no block. */
    readonly role: Uint8Array;
    /** When it took that role. It wraps after 24 days, which leaves differences exact. */
    readonly sinceMs: Int32Array;
  };
  readonly Label: { readonly text: Uint8Array };
  /** Position 0 is the next piece. */
  readonly Queued: { readonly position: Uint8Array };
  /** The tag components, and the live result of a query for each, by role. No rule may depend on a result's order. */
  readonly tags: Record<Role, object>;
  readonly withRole: Record<Role, readonly number[]>;
  /** Ids with no components. Using one again costs bitecs far less than a new entity. */
  readonly spare: number[];
  /** The first goes up whenever any block has changed, and the second when a locked one has. */
  revision: number;
  lockedRevision: number;
}

export interface BlockData {
  row: number;
  col: number;
  kind: number;
  label: number;
  sinceMs: number;
  position?: number;
}

/** Room for entity ids up to `capacity`. */
export function createBlocks(capacity: number): Blocks {
  const size = capacity + 1; // bitecs ids start at 1
  const ecs = createWorld();
  const Queued = { position: new Uint8Array(size) };
  const tags = {} as Blocks['tags'];
  const withRole = {} as Blocks['withRole'];
  for (const role of Object.values(Role)) {
    tags[role] = role === Role.Queued ? Queued : {};
    withRole[role] = liveQuery(ecs, [tags[role]]);
  }
  const Cell = {
    row: new Float32Array(size),
    col: new Float32Array(size),
    kind: new Uint8Array(size),
    role: new Uint8Array(size),
    sinceMs: new Int32Array(size),
  };
  const Label = { text: new Uint8Array(size) };
  return { ecs, Cell, Label, Queued, tags, withRole, spare: [], revision: 0, lockedRevision: 0 };
}

/** bitecs's `query()` allocates on every call, so a query is registered once and read through its dense array. */
export function liveQuery(ecs: EcsWorld, components: object[]): readonly number[] {
  return registerQuery(ecs, components).dense as number[];
}

export function markChanged(blocks: Blocks, role: number): void {
  blocks.revision++;
  if (role === Role.Locked) blocks.lockedRevision++;
}

export function addBlock(blocks: Blocks, role: Role, block: BlockData): number {
  const { ecs, Cell, Label, Queued } = blocks;
  const eid = blocks.spare.pop() ?? addEntity(ecs);
  addComponent(ecs, eid, Cell);
  addComponent(ecs, eid, Label);
  addComponent(ecs, eid, blocks.tags[role]);
  Cell.row[eid] = block.row;
  Cell.col[eid] = block.col;
  Cell.kind[eid] = block.kind;
  Cell.role[eid] = role;
  Cell.sinceMs[eid] = block.sinceMs;
  Label.text[eid] = block.label;
  Queued.position[eid] = block.position ?? 0;
  markChanged(blocks, role);
  return eid;
}

/** Swaps the tag of each block for another. `eids` may be a live result: bitecs defers removals until the commit. */
export function setRole(blocks: Blocks, eids: readonly number[], role: Role, sinceMs: number): void {
  const { ecs, Cell, tags } = blocks;
  for (const eid of eids) {
    removeComponent(ecs, eid, tags[Cell.role[eid] as Role]);
    addComponent(ecs, eid, tags[role]);
    Cell.role[eid] = role;
    Cell.sinceMs[eid] = sinceMs;
  }
  commitRemovals(ecs);
  markChanged(blocks, role);
}

export function removeBlocks(blocks: Blocks, eids: readonly number[]): void {
  const { ecs, Cell, Label, tags } = blocks;
  for (const eid of eids) {
    markChanged(blocks, Cell.role[eid]);
    removeComponent(ecs, eid, tags[Cell.role[eid] as Role], Cell, Label);
    Cell.role[eid] = 0;
    blocks.spare.push(eid);
  }
  commitRemovals(ecs);
}

/** Moves a piece's four blocks onto a shape at (row, col). They differ only in their cell, so any order will do. */
export function placeBlocks(blocks: Blocks, eids: readonly number[], shape: Shape, row: number, col: number): void {
  for (let i = 0; i < shape.length; i++) {
    blocks.Cell.row[eids[i]] = row + shape[i].row;
    blocks.Cell.col[eids[i]] = col + shape[i].col;
  }
  blocks.revision++;
}

/** As plain data, by queue position, row and column. */
export function readBlocks({ Cell, Label, Queued, withRole }: Blocks, role: Role): Required<BlockData>[] {
  return withRole[role]
    .map((eid) => ({
      row: Cell.row[eid],
      col: Cell.col[eid],
      kind: Cell.kind[eid],
      label: Label.text[eid],
      sinceMs: Cell.sinceMs[eid],
      position: Queued.position[eid],
    }))
    .sort((a, b) => a.position - b.position || a.row - b.row || a.col - b.col);
}
