import { Role } from '../../engine/components/blocks.ts';
import { type Board, type Place, packLook, placeOf, rolesOf, stateOf } from '../block-data.ts';
import { addDamage, clearDamage, createDamage, type Damage, damageAll, mergeDamage } from '../damage.ts';
import type { BlockStores } from './stores.ts';

/** Past this many ids, finding what moved would cost more than it saves: something is moving everywhere. */
const MAX_TRACKED_IDS = 4096;
/** A fade has no edge that moves, so drawing it more often than this shows nothing more. */
const FADE_STEP_MS = 1000 / 60 - 1;
const GLIDING = [Role.Falling];

/** What the tracker needs to know of the shader. */
export interface Shading {
  halo: number;
  /** By state, the age at which a block's look stops changing. Infinity if it never does. */
  settleMs: readonly number[];
  /** The size of the sheet's cells, or 0 if there is no sheet. */
  bakedCellPx: number;
}

/** Finds the pixels that blocks have changed. */
export interface BlockChanges {
  /** Around every block that cannot be copied from the sheet now. */
  readonly live: Damage;
  /** `looksChanged` says that the shader now draws every block differently. */
  update(nowMs: number, aheadMs: Float64Array, looksChanged: boolean, damage: Damage): void;
}

export function trackChanges(
  boards: readonly Board[],
  places: readonly Place[],
  stores: BlockStores,
  shading: Shading,
): BlockChanges {
  const size = stores.idsPerBoard * boards.length;
  return (size > MAX_TRACKED_IDS ? trackWhole : trackEach)(boards, places, stores, shading);
}

function trackWhole(
  boards: readonly Board[],
  places: readonly Place[],
  _: BlockStores,
  shading: Shading,
): BlockChanges {
  const live = createDamage();
  const seen = boards.map(() => ({
    blocks: null as Board['blocks'] | null,
    revision: 0,
    roleRevision: 0,
    settlesAtMs: 0,
  }));
  const isBaked = places.every(({ cellPx }) => cellPx === shading.bakedCellPx);
  let wasAgeing = false;

  function lastToSettleMs(board: Board): number {
    let latestMs = -Infinity;
    for (const role of [Role.Locked, ...rolesOf(board)]) {
      const settleMs = shading.settleMs[stateOf(board, role)];
      if (settleMs > 0)
        for (const eid of board.blocks.withRole[role])
          latestMs = Math.max(latestMs, board.blocks.Cell.sinceMs[eid] + settleMs);
    }
    return latestMs;
  }

  return {
    live,
    update(nowMs, aheadMs, looksChanged, damage) {
      let hasMoved = false;
      let isAgeing = false;
      for (let index = 0; index < boards.length; index++) {
        const { blocks } = boards[index];
        const last = seen[index];
        if (last.blocks !== blocks || last.roleRevision !== blocks.roleRevision)
          last.settlesAtMs = lastToSettleMs(boards[index]) + aheadMs[index];
        hasMoved ||= last.blocks !== blocks || last.revision !== blocks.revision;
        isAgeing ||= nowMs < last.settlesAtMs;
        last.blocks = blocks;
        last.revision = blocks.revision;
        last.roleRevision = blocks.roleRevision;
      }
      if (looksChanged || hasMoved || isAgeing || wasAgeing) damageAll(damage);
      wasAgeing = isAgeing;
      clearDamage(live);
      if (isAgeing || !isBaked) damageAll(live);
    },
  };
}

function trackEach(
  boards: readonly Board[],
  places: readonly Place[],
  { idsPerBoard, neighbours }: BlockStores,
  shading: Shading,
): BlockChanges {
  const { halo, settleMs, bakedCellPx } = shading;
  const size = idsPerBoard * boards.length;
  // By id, as it was last drawn. A look of 0 is no block.
  const looks = new Int32Array(size);
  const [xsPx, ysPx, cellsPx] = [0, 1, 2].map(() => new Float32Array(size));
  const settlesAtMs = new Float64Array(size);
  const seen = boards.map(() => ({
    blocks: null as Board['blocks'] | null,
    revision: 0,
    roleRevision: 0,
    lockedRevision: 0,
    glideRows: 0,
    live: createDamage(),
    ageing: createDamage(),
  }));
  const live = createDamage();
  const times = { fadedAtMs: -Infinity };

  function addBlock(damage: Damage, id: number): void {
    if (looks[id] === 0) return;
    const before = halo * cellsPx[id] + 1;
    const after = before + cellsPx[id] + 1;
    addDamage(damage, (xsPx[id] - before) | 0, (ysPx[id] - before) | 0, (xsPx[id] + after) | 0, (ysPx[id] + after) | 0);
  }

  function compare(index: number, eid: number, aheadMs: Float64Array, damage: Damage): void {
    const board = boards[index];
    const { Cell, Label } = board.blocks;
    const id = index * idsPerBoard + eid;
    const role = Cell.role[eid] as Role;
    const isDrawn = role === Role.Locked || rolesOf(board).includes(role);
    const state = isDrawn ? stateOf(board, role) : 0;
    const look = isDrawn
      ? 1 + packLook(Cell.kind[eid], Label.text[eid], state, id < neighbours.length ? neighbours[id] : 0)
      : 0;
    if (look === 0 && looks[id] === 0) return;
    const { xPx, yPx, cellPx } = placeOf(
      places,
      board,
      role === Role.Held ? 1 : role === Role.Queued ? 2 + Cell.position[eid] : 0,
    );
    const x = Math.fround(xPx + Cell.col[eid] * cellPx);
    const y = Math.fround(yPx + (Cell.row[eid] + (role === Role.Falling ? (board.glideRows ?? 0) : 0)) * cellPx);
    settlesAtMs[id] = settleMs[state] > 0 ? Cell.sinceMs[eid] + aheadMs[index] + settleMs[state] : -Infinity;
    if (look === looks[id] && x === xsPx[id] && y === ysPx[id]) return;
    addBlock(damage, id);
    looks[id] = look;
    xsPx[id] = x;
    ysPx[id] = y;
    cellsPx[id] = cellPx;
    addBlock(damage, id);
  }

  /** Returns whether anything on the board has moved. */
  function compareBoard(index: number, aheadMs: Float64Array, damage: Damage): boolean {
    const { blocks, glideRows = 0 } = boards[index];
    const last = seen[index];
    if (last.blocks === blocks && last.revision === blocks.revision && last.glideRows === glideRows) return false;
    const keepsStack = last.roleRevision === blocks.roleRevision && last.lockedRevision === blocks.lockedRevision;
    if (last.blocks === blocks && keepsStack) {
      const roles = last.revision === blocks.revision ? GLIDING : rolesOf(boards[index]);
      for (let role = 0; role < roles.length; role++) {
        const eids = blocks.withRole[roles[role]];
        for (let i = 0; i < eids.length; i++) compare(index, eids[i], aheadMs, damage);
      }
    } else for (let eid = 1; eid < blocks.Cell.role.length; eid++) compare(index, eid, aheadMs, damage);
    last.blocks = blocks;
    last.revision = blocks.revision;
    last.roleRevision = blocks.roleRevision;
    last.lockedRevision = blocks.lockedRevision;
    last.glideRows = glideRows;
    return true;
  }

  function findLive(index: number, nowMs: number): void {
    const board = seen[index];
    clearDamage(board.live);
    for (let id = index * idsPerBoard; id < (index + 1) * idsPerBoard; id++) {
      if (looks[id] === 0) continue;
      const isAgeing = nowMs < settlesAtMs[id];
      if (isAgeing) addBlock(board.ageing, id);
      if (isAgeing || cellsPx[id] !== bakedCellPx || xsPx[id] % 1 !== 0 || ysPx[id] % 1 !== 0) addBlock(board.live, id);
    }
  }

  return {
    live,
    update(nowMs, aheadMs, looksChanged, damage) {
      const mayFade = nowMs - times.fadedAtMs >= FADE_STEP_MS;
      clearDamage(live);
      for (let index = 0; index < boards.length; index++) {
        const { ageing } = seen[index];
        const hasMoved = compareBoard(index, aheadMs, damage);
        // The blocks that were ageing at the last step are drawn once more, as they have settled or not.
        const isFadeDue = mayFade && ageing.left < ageing.right;
        if (isFadeDue) {
          mergeDamage(damage, ageing);
          clearDamage(ageing);
          times.fadedAtMs = nowMs;
        }
        if (hasMoved || isFadeDue) findLive(index, nowMs);
        mergeDamage(live, seen[index].live);
      }
      if (looksChanged) for (let id = 0; id < size; id++) addBlock(damage, id);
    },
  };
}
