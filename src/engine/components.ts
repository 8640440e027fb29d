import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  type World as EcsWorld,
  registerQuery,
  removeComponent,
  removeEntity,
} from 'bitecs';

/** A bitecs world of blocks, with its own component stores. */
export interface Blocks {
  readonly ecs: EcsWorld;
  /** Whole numbers in a game. The stores are floats so that loose blocks can use them too. */
  readonly Cell: { readonly row: Float32Array; readonly col: Float32Array; readonly kind: Uint8Array };
  readonly Label: { readonly text: Uint8Array };
  readonly Falling: { readonly sinceMs: Float64Array };
  readonly Locked: { readonly sinceMs: Float64Array };
  /** Live query results. Their order is arbitrary, so no rule may depend on it. */
  readonly falling: readonly number[];
  readonly locked: readonly number[];
  /** Goes up whenever a falling block, or a locked one, has changed: a view skips the rest. */
  fallingRevision: number;
  lockedRevision: number;
}

export interface BlockData {
  row: number;
  col: number;
  kind: number;
  label: number;
  sinceMs: number;
}

export function createBlocks(capacity: number): Blocks {
  const size = capacity + 1; // bitecs ids start at 1
  const ecs = createWorld();
  const Falling = { sinceMs: new Float64Array(size) };
  const Locked = { sinceMs: new Float64Array(size) };
  return {
    ecs,
    Cell: { row: new Float32Array(size), col: new Float32Array(size), kind: new Uint8Array(size) },
    Label: { text: new Uint8Array(size) },
    Falling,
    Locked,
    // query() allocates on every call, so each is registered once and read through its dense array.
    falling: registerQuery(ecs, [Falling]).dense as number[],
    locked: registerQuery(ecs, [Locked]).dense as number[],
    fallingRevision: 0,
    lockedRevision: 0,
  };
}

export function addBlock(blocks: Blocks, state: 'Falling' | 'Locked', block: BlockData): number {
  const { ecs, Cell, Label } = blocks;
  const eid = addEntity(ecs);
  addComponent(ecs, eid, Cell);
  addComponent(ecs, eid, Label);
  addComponent(ecs, eid, blocks[state]);
  Cell.row[eid] = block.row;
  Cell.col[eid] = block.col;
  Cell.kind[eid] = block.kind;
  Label.text[eid] = block.label;
  blocks[state].sinceMs[eid] = block.sinceMs;
  if (state === 'Falling') blocks.fallingRevision++;
  else blocks.lockedRevision++;
  return eid;
}

export function readBlocks(blocks: Blocks, state: 'Falling' | 'Locked'): BlockData[] {
  const { Cell, Label } = blocks;
  return (state === 'Falling' ? blocks.falling : blocks.locked)
    .map((eid) => ({
      row: Cell.row[eid],
      col: Cell.col[eid],
      kind: Cell.kind[eid],
      label: Label.text[eid],
      sinceMs: blocks[state].sinceMs[eid],
    }))
    .sort((a, b) => a.row - b.row || a.col - b.col);
}

export function lockFallingBlocks(blocks: Blocks, timeMs: number): void {
  const { ecs, Falling, Locked } = blocks;
  for (const eid of blocks.falling) {
    removeComponent(ecs, eid, Falling);
    addComponent(ecs, eid, Locked);
    Locked.sinceMs[eid] = timeMs;
  }
  commit(blocks);
}

/** `eids` may be a live query result: bitecs defers its removals until the commit. */
export function removeBlocks(blocks: Blocks, eids: readonly number[]): void {
  for (const eid of eids) removeEntity(blocks.ecs, eid);
  commit(blocks);
}

function commit(blocks: Blocks): void {
  commitRemovals(blocks.ecs);
  blocks.fallingRevision++;
  blocks.lockedRevision++;
}
