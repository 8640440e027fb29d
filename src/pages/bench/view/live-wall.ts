import type { Place } from '../../../render/block-data.ts';
import { PALETTES } from '../../../render/palette.ts';
import { setPalette, setShaderTime } from '../../../render/uniforms.ts';
import type { Services } from '../../../session/services.ts';
import { createSession } from '../../../session/session.ts';
import { attachStage, type Size } from '../../../session/surface.ts';
import { countBlocks, layersOf } from '../scenes/scene.ts';
import { layOutWall, startWallGames } from '../scenes/wall.ts';

/** On a machine that cannot keep up, the games slow down rather than pile up their work. */
const LONGEST_STEP_MS = 100;
const FIGURES_EVERY_MS = 1000;

export interface WallListeners {
  isPaused(): boolean;
  onLayout(places: Place[], size: Size): void;
  onFigures(figures: { blocks: number; hertz: number }): void;
}

/** Shows `count` bot games on the game's own stage, in `host`. Returns the way to stop. */
export function startLiveWall(
  services: Services,
  host: HTMLElement,
  count: number,
  listeners: WallListeners,
): () => void {
  const { stage, frames, settings } = services;
  const boards = startWallGames(count);
  const session = createSession(boards, LONGEST_STEP_MS);
  const surface = attachStage(stage, host);
  const tally = { sinceMs: Number.NaN, frames: 0 };
  let places: Place[] = [];
  session.run();
  setPalette(stage.uniforms, PALETTES[settings.value.palette]);
  stage.backdrop.setRate(null);

  function countFrame(nowMs: number): void {
    if (Number.isNaN(tally.sinceMs)) tally.sinceMs = nowMs;
    else tally.frames++;
    if (nowMs - tally.sinceMs < FIGURES_EVERY_MS) return;
    const hertz = (tally.frames * 1000) / (nowMs - tally.sinceMs);
    listeners.onFigures({ blocks: countBlocks(layersOf({ boards, places })), hertz });
    Object.assign(tally, { sinceMs: nowMs, frames: 0 });
  }

  const stopFrames = frames.add((nowMs) => {
    const beforeMs = session.timeMs;
    session.speed = listeners.isPaused() ? 0 : 1;
    session.frame(nowMs);
    if (surface.fit(1)) {
      places = layOutWall(count, surface.size.widthPx, surface.size.heightPx);
      stage.blocks.show(boards, places);
      listeners.onLayout(places, { ...surface.size });
    }
    setShaderTime(stage.uniforms, session.timeMs / 1000, (session.timeMs - beforeMs) / 1000);
    stage.uniforms.uniforms.iFrame++;
    stage.draw(session.timeMs);
    countFrame(nowMs);
  });

  return () => {
    stopFrames();
    surface.stop();
    stage.blocks.show([], []);
  };
}
