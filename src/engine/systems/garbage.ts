import { addBlock, Role, removeBlocks } from '../components/blocks.ts';
import { HIDDEN_ROWS, reindex } from '../grid.ts';
import { COLS, Kind, NO_LABEL, ROWS } from '../pieces.ts';
import { nextBelow } from '../random.ts';
import type { World } from '../world.ts';

const TRAVEL_MS = 333;
export const MAX_ROWS_A_PIECE = 8;

/** The only way in for garbage. The packet travels from the world's own time, so it needs nothing of its sender. */
export function receivePacket({ players, state, Garbage }: World, lines: number): void {
  Garbage[players[0]].waiting.push({ lines, readyAtMs: state.timeMs + TRAVEL_MS, hole: null });
}

/** After a lock that cleared nothing, turns the `Garbage` that is ready into `Locked` blocks under the stack. */
export function garbageSystem(world: World): void {
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    if (!world.Outcome[eid].locked || world.Outcome[eid].lines > 0) continue;
    const { waiting, random } = world.Garbage[eid];
    const holes: number[] = [];
    while (holes.length < MAX_ROWS_A_PIECE && waiting.length > 0 && waiting[0].readyAtMs <= world.state.timeMs) {
      waiting[0].hole ??= nextBelow(random, COLS);
      holes.push(waiting[0].hole);
      if (--waiting[0].lines === 0) waiting.shift();
    }
    if (holes.length > 0) addGarbageRows(world, holes, world.state.timeMs);
  }
}

/** One row for each hole's column, top first. Blocks that are pushed out of the grid are lost. */
export function addGarbageRows({ blocks, events, grid }: World, holes: readonly number[], sinceMs: number): void {
  const locked = blocks.withRole[Role.Locked];
  for (const block of locked) blocks.Cell.row[block] -= holes.length;
  const lost = locked.filter((block) => blocks.Cell.row[block] < -HIDDEN_ROWS);
  removeBlocks(blocks, Role.Locked, lost);
  holes.forEach((hole, index) => {
    const block = { row: ROWS - holes.length + index, kind: Kind.Grey, label: NO_LABEL, sinceMs };
    for (let col = 0; col < COLS; col++) if (col !== hole) addBlock(blocks, Role.Locked, { ...block, col });
  });
  reindex(grid, blocks);
  events.push({ type: 'garbageEntered', rows: holes.length });
}
