import type { GameEvent } from '../engine/events.ts';
import { HIDDEN_ROWS } from '../engine/grid.ts';
import { ROWS } from '../engine/pieces.ts';
import type { World } from '../engine/world.ts';
import { FLASH_GAP_MS } from '../render/event-effects.ts';
import type { Stage } from '../render/stage.ts';
import { LONG_AGO_SECONDS } from '../render/uniforms.ts';

const DANGER_HEIGHT = 0.8;
const DANGER_FADE_MS = 500;
const SURGE_MS = 600;

function stackHeight({ grid }: World): number {
  let top = 0;
  while (top < grid.length && grid[top] === 0) top++;
  return Math.min((HIDDEN_ROWS + ROWS - top) / ROWS, 1);
}

export interface GameLight {
  hear(event: GameEvent, nowMs: number): void;
  /** A calm light holds the frame's glow steady. */
  update(world: World, nowMs: number, elapsedMs: number, isCalm: boolean): void;
}

/** Feeds the state of a game to the shaders, and to the well's frame. */
export function createGameLight({ uniforms: { uniforms }, well: { light } }: Stage): GameLight {
  const lastClear = { lines: 0, atMs: -Infinity };
  return {
    hear(event, nowMs) {
      if (event.type !== 'cleared') return;
      lastClear.lines = event.rows.length;
      // Shaders flash on this, so quick clears count as one.
      if (nowMs - lastClear.atMs >= FLASH_GAP_MS) lastClear.atMs = nowMs;
    },
    update(world, nowMs, elapsedMs, isCalm) {
      const sinceClearMs = isCalm ? Infinity : Math.max(nowMs - lastClear.atMs, 0);
      uniforms.iLevel = world.state.tally.level;
      uniforms.iStackHeight = stackHeight(world);
      uniforms.iLastClear[0] = lastClear.lines;
      uniforms.iLastClear[1] = Math.min(sinceClearMs / 1000, LONG_AGO_SECONDS);
      const towards = uniforms.iStackHeight >= DANGER_HEIGHT ? 1 : -1;
      light.danger = Math.min(Math.max(light.danger + (towards * elapsedMs) / DANGER_FADE_MS, 0), 1);
      light.surge = Math.max(1 - sinceClearMs / SURGE_MS, 0) * lastClear.lines * 0.4;
    },
  };
}
