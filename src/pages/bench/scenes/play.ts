import { advanceTo, applyEntry } from '../../../engine/clock.ts';
import { Role } from '../../../engine/components/blocks.ts';
import { COLS, ROWS } from '../../../engine/pieces.ts';
import { unpackLog } from '../../../engine/replay/log-codec.ts';
import { checkReplay, startReplay } from '../../../engine/replay/replay.ts';
import { ghostSystem } from '../../../engine/systems/ghost.ts';
import { pieceOf, type World } from '../../../engine/world.ts';
import type { Place } from '../../../render/block-data.ts';
import { layOut } from '../../../render/layout.ts';
import type { SceneView } from '../plan.ts';
import recorded from './play-replay.json';
import { type BenchScene, bakedLookOf, layersOf, SETTLED_AT_MS } from './scene.ts';

const HERTZ = 360;
const ROLES = [Role.Ghost, Role.Queued, Role.Held, Role.Falling];
/** Room enough for the game's layout to be wide, and to be sized by its height alone. */
const WIDE = 2;

/** The game's own layout. With a cell size, it is that of a canvas of the height that gives it, moved to the middle. */
function placesOf({ canvas, cellPx }: SceneView, previews: number): Place[] {
  const layOutIn = (widthPx: number, heightPx: number) =>
    layOut({ widthPx, heightPx, topPx: 0, bottomPx: 0 }, previews, true);
  let layout = layOutIn(canvas.widthPx, canvas.heightPx);
  let [rightPx, downPx] = [0, 0];
  for (let rows = ROWS; cellPx && layout.well.cellPx !== cellPx; rows += 0.25) {
    layout = layOutIn(rows * cellPx * WIDE, rows * cellPx);
    rightPx = ((canvas.widthPx - COLS * cellPx) >> 1) - layout.well.xPx;
    downPx = Math.round((canvas.heightPx - rows * cellPx) / 2);
  }
  return [layout.well, layout.hold, ...layout.next].map((place) => ({
    ...place,
    xPx: place.xPx + rightPx,
    yPx: place.yPx + downPx,
  }));
}

/**
 * Two seconds of a recorded game, seven pieces, as the game shows them. Its blocks neither flare nor glide, as a
 * baked sprite cannot, and every contender must draw the same picture.
 */
export function createPlayScene(view: SceneView): BenchScene {
  const replay = checkReplay(recorded);
  const log = unpackLog(replay.log);
  const frames = (replay.result.time * HERTZ) / 1000;
  let world: World = startReplay(replay);
  let [frame, nextEntry, ghostRevision] = [0, 0, -1];
  const clock = { timeMs: 0 };
  const board = {
    blocks: world.blocks,
    grid: world.grid,
    clock: { timeMs: 0 },
    place: 0,
    roles: ROLES,
    isHoldUsed: false,
  };

  function playToFrame(): void {
    const timeMs = (frame * 1000) / HERTZ;
    while (nextEntry < log.length && log[nextEntry].time <= timeMs) applyEntry(world, log[nextEntry++]);
    advanceTo(world, Math.floor(timeMs));
    if (ghostRevision !== world.blocks.revision) ghostSystem(world, true, null);
    ghostRevision = world.blocks.revision;
    board.isHoldUsed = !pieceOf(world).canHold;
    board.clock.timeMs = timeMs - SETTLED_AT_MS;
  }

  function rewind(): void {
    world = startReplay(replay);
    // No contender must take the new blocks for those that it last read.
    world.blocks.revision += board.blocks.revision;
    world.blocks.lockedRevision += board.blocks.lockedRevision;
    Object.assign(board, { blocks: world.blocks, grid: world.grid });
    [frame, nextEntry] = [0, 0];
    playToFrame();
  }

  function step(): void {
    clock.timeMs += 1000 / HERTZ;
    if (++frame > frames) rewind();
    else playToFrame();
  }

  const shown = { boards: [board], places: placesOf(view, world.rules.previews) };
  const looks = new Set<number>();
  for (playToFrame(); frame <= frames; frame++, playToFrame()) {
    for (const layer of layersOf(shown))
      for (const eid of board.blocks.withRole[layer.role]) looks.add(bakedLookOf(layer, eid));
  }
  rewind();
  return { ...shown, clock, changes: 'some', looks: () => looks, step, recording: { frames, rewind } };
}
