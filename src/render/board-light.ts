import type { GameEvent } from '../engine/events.ts';
import { stackTopRow } from '../engine/grid.ts';
import { ROWS } from '../engine/pieces.ts';
import { tallyOf, type World } from '../engine/world.ts';
import { FLASH_GAP_MS } from './event-effects.ts';
import type { Stage } from './stage.ts';
import { LONG_AGO_SECONDS } from './uniforms.ts';

const DANGER_HEIGHT = 0.8;
const DANGER_FADE_MS = 500;
const SURGE_MS = 600;

export interface BoardLight {
  onEvent(event: GameEvent, nowMs: number): void;
  /** Under reduced motion, the frame's glow holds steady. */
  update(world: World, nowMs: number, elapsedMs: number, isCalm: boolean): void;
}

/** Lights a well's frame from its game. The first well's game also sets the shaders' inputs. */
export function createBoardLight({ uniforms: { uniforms }, wells }: Stage, well: number): BoardLight {
  const lastClear = { lines: 0, atMs: -Infinity };
  let danger = 0;
  return {
    onEvent(event, nowMs) {
      if (event.type !== 'cleared') return;
      lastClear.lines = event.rows.length;
      // Shaders flash on this, so quick clears count as one.
      if (nowMs - lastClear.atMs >= FLASH_GAP_MS) lastClear.atMs = nowMs;
    },
    update(world, nowMs, elapsedMs, isCalm) {
      const sinceClearMs = isCalm ? Infinity : Math.max(nowMs - lastClear.atMs, 0);
      const height = Math.min((ROWS - stackTopRow(world.grid)) / ROWS, 1);
      const towards = height >= DANGER_HEIGHT ? 1 : -1;
      danger = Math.min(Math.max(danger + (towards * elapsedMs) / DANGER_FADE_MS, 0), 1);
      wells.setLight(well, danger, Math.max(1 - sinceClearMs / SURGE_MS, 0) * lastClear.lines * 0.4);
      if (well > 0) return;
      uniforms.iLevel = tallyOf(world).level;
      uniforms.iStackHeight = height;
      uniforms.iLastClear[0] = lastClear.lines;
      uniforms.iLastClear[1] = Math.min(sinceClearMs / 1000, LONG_AGO_SECONDS);
    },
  };
}
