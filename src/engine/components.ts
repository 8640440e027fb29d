import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  type World as EcsWorld,
  registerQuery,
  removeComponent,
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
  /** Removed blocks, neither falling nor locked. Using one again costs bitecs far less than a new entity. */
  readonly spare: number[];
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
    spare: [],
    fallingRevision: 0,
    lockedRevision: 0,
  };
}

function createBlockEntity({ ecs, Cell, Label }: Blocks): number {
  const eid = addEntity(ecs);
  addComponent(ecs, eid, Cell);
  addComponent(ecs, eid, Label);
  return eid;
}

export function addBlock(blocks: Blocks, state: 'Falling' | 'Locked', block: BlockData): number {
  const eid = blocks.spare.pop() ?? createBlockEntity(blocks);
  addComponent(blocks.ecs, eid, state === 'Falling' ? blocks.Falling : blocks.Locked);
  writeBlock(blocks, state, eid, block);
  return eid;
}

export function writeBlock(blocks: Blocks, state: 'Falling' | 'Locked', eid: number, block: BlockData): void {
  const { Cell, Label } = blocks;
  Cell.row[eid] = block.row;
  Cell.col[eid] = block.col;
  Cell.kind[eid] = block.kind;
  Label.text[eid] = block.label;
  (state === 'Falling' ? blocks.Falling : blocks.Locked).sinceMs[eid] = block.sinceMs;
  if (state === 'Falling') blocks.fallingRevision++;
  else blocks.lockedRevision++;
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

/** Leaves a locked block in the place of each falling one. The falling entities go on as the next piece. */
export function lockFallingBlocks(blocks: Blocks, sinceMs: number): void {
  const { Cell, Label } = blocks;
  for (const eid of blocks.falling) {
    const block = { row: Cell.row[eid], col: Cell.col[eid], kind: Cell.kind[eid], label: Label.text[eid], sinceMs };
    addBlock(blocks, 'Locked', block);
  }
}

/** `eids` may be a live query result: bitecs defers its removals until the commit. */
export function removeBlocks(blocks: Blocks, eids: readonly number[]): void {
  for (const eid of eids) {
    removeComponent(blocks.ecs, eid, blocks.Falling, blocks.Locked);
    blocks.spare.push(eid);
  }
  commitRemovals(blocks.ecs);
  blocks.fallingRevision++;
  blocks.lockedRevision++;
}
