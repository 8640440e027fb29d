import { addComponent, addEntity, createWorld, type World as EcsWorld, removeComponent } from 'bitecs';
import type { Shape } from '../pieces.ts';

/** Each is a tag component, and a block has exactly one. The rules never read `Ghost`, `Hint` or `Target`. */
export const Role = { Queued: 1, Held: 2, Falling: 3, Locked: 4, Ghost: 5, Hint: 6, Target: 7 } as const;
export type Role = (typeof Role)[keyof typeof Role];

/** The block entities of one board. Every store is a typed array by entity id, which a GPU can read as it is. */
export interface Blocks {
  readonly ecs: EcsWorld;
  readonly Cell: {
    /** In the well, or for a queued or held block in its preview's box. */
    readonly row: Float32Array;
    readonly col: Float32Array;
    readonly kind: Uint8Array;
    /** Of a queued block's piece in the queue, 0 for the next. Any other block has 0. */
    readonly position: Uint8Array;
    /** Which tag it has, as a GPU cannot ask bitecs. 0 for an id that is no block. */
    readonly role: Uint8Array;
    /** When it took that role. It wraps after 24 days, which leaves differences exact. */
    readonly sinceMs: Int32Array;
  };
  readonly Label: { readonly text: Uint8Array };
  readonly tags: Record<Role, object>;
  /**
   * The blocks that have each tag, in no order that a rule may depend on. It is what bitecs's `query` would give,
   * but keeping bitecs's own queries up to date made the whole engine half as slow again.
   */
  readonly withRole: Record<Role, number[]>;
  /** Entities with no role, which are no blocks. They keep `Cell` and `Label`, so using one again costs bitecs one tag. */
  readonly spare: number[];
  /** These go up when any block has changed, when one has come, gone or changed role, and when a locked one has. */
  revision: number;
  roleRevision: number;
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
  const tags = {} as Blocks['tags'];
  const withRole = {} as Blocks['withRole'];
  for (const role of Object.values(Role)) {
    tags[role] = {};
    withRole[role] = [];
  }
  const Cell = {
    row: new Float32Array(size),
    col: new Float32Array(size),
    kind: new Uint8Array(size),
    position: new Uint8Array(size),
    role: new Uint8Array(size),
    sinceMs: new Int32Array(size),
  };
  const Label = { text: new Uint8Array(size) };
  return { ecs, Cell, Label, tags, withRole, spare: [], revision: 0, roleRevision: 0, lockedRevision: 0 };
}

function markChanged(blocks: Blocks, role: number): void {
  blocks.revision++;
  blocks.roleRevision++;
  if (role === Role.Locked) blocks.lockedRevision++;
}

function addBlockEntity({ ecs, Cell, Label }: Blocks): number {
  const eid = addEntity(ecs);
  addComponent(ecs, eid, Cell);
  addComponent(ecs, eid, Label);
  return eid;
}

export function addBlock(blocks: Blocks, role: Role, block: BlockData): number {
  const { ecs, Cell, Label } = blocks;
  const eid = blocks.spare.pop() ?? addBlockEntity(blocks);
  addComponent(ecs, eid, blocks.tags[role]);
  Cell.row[eid] = block.row;
  Cell.col[eid] = block.col;
  Cell.kind[eid] = block.kind;
  Cell.role[eid] = role;
  Cell.sinceMs[eid] = block.sinceMs;
  Label.text[eid] = block.label;
  Cell.position[eid] = block.position ?? 0;
  blocks.withRole[role].push(eid);
  markChanged(blocks, role);
  return eid;
}

/** Drops from a role's list the blocks that no longer have it. */
function prune(blocks: Blocks, role: Role): void {
  const eids = blocks.withRole[role];
  let kept = 0;
  for (let i = 0; i < eids.length; i++) if (blocks.Cell.role[eids[i]] === role) eids[kept++] = eids[i];
  while (eids.length > kept) eids.pop();
  markChanged(blocks, role);
}

/** Swaps the tag of blocks that all have one role for another. */
export function setRole(blocks: Blocks, eids: readonly number[], role: Role, sinceMs: number): void {
  const { ecs, Cell, tags } = blocks;
  const before = Cell.role[eids[0]] as Role;
  for (const eid of eids) {
    removeComponent(ecs, eid, tags[before]);
    addComponent(ecs, eid, tags[role]);
    Cell.role[eid] = role;
    Cell.sinceMs[eid] = sinceMs;
    blocks.withRole[role].push(eid);
  }
  prune(blocks, before);
  markChanged(blocks, role);
}

/** Takes the tag from blocks that have `role`, which makes them spare: by default, from all of them. */
export function removeBlocks(blocks: Blocks, role: Role, eids: readonly number[] = blocks.withRole[role]): void {
  const { ecs, Cell, tags } = blocks;
  for (const eid of eids) {
    removeComponent(ecs, eid, tags[role]);
    Cell.role[eid] = 0;
    blocks.spare.push(eid);
  }
  prune(blocks, role);
}

/** Moves a piece's four blocks onto a shape at (row, col). They differ only in their cell, so any order will do. */
export function placeBlocks(blocks: Blocks, eids: readonly number[], shape: Shape, row: number, col: number): void {
  const { row: rows, col: cols } = blocks.Cell;
  for (let i = 0; i < shape.length; i++) {
    rows[eids[i]] = row + shape[i].row;
    cols[eids[i]] = col + shape[i].col;
  }
  blocks.revision++;
}

/** As plain data, by queue position, row and column. */
export function readBlocks({ Cell, Label, withRole }: Blocks, role: Role): Required<BlockData>[] {
  return withRole[role]
    .map((eid) => ({
      row: Cell.row[eid],
      col: Cell.col[eid],
      kind: Cell.kind[eid],
      label: Label.text[eid],
      sinceMs: Cell.sinceMs[eid],
      position: Cell.position[eid],
    }))
    .sort((a, b) => a.position - b.position || a.row - b.row || a.col - b.col);
}
