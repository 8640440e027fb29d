import type { GameEvent } from '../engine/events.ts';
import { stackTopRow } from '../engine/grid.ts';
import { ROWS } from '../engine/pieces.ts';
import { tallyOf, type World } from '../engine/world.ts';
import { FLASH_GAP_MS } from './event-effects.ts';
import type { Stage } from './stage.ts';
import { LONG_AGO_SECONDS } from './uniforms.ts';

const DANGER_HEIGHT = 0.8;
const DANGER_FADE_MS = 500;
/** Shaders expect no more, though a set-up's full rows all clear at once. */
const MOST_LINES = 4;
const SURGE_MS = 600;

export interface LastClear {
  lines: number;
  atMs: number;
}

export const NO_CLEAR: Readonly<LastClear> = { lines: 0, atMs: -Infinity };

/** Shaders flash on the last clear, so quick clears count as one. */
export function lastClearAfter(last: Readonly<LastClear>, event: GameEvent, nowMs: number): Readonly<LastClear> {
  if (event.type !== 'cleared') return last;
  const lines = Math.min(event.rows.length, MOST_LINES);
  return { lines, atMs: nowMs - last.atMs >= FLASH_GAP_MS ? nowMs : last.atMs };
}

export interface BoardLight {
  onEvent(event: GameEvent, nowMs: number): void;
  /** For a game whose time can jump, and so skip events. It holds until the next call, even under reduced motion. */
  setLastClear(lines: number, sinceMs: number): void;
  /** Under reduced motion, the frame's glow holds steady. */
  update(world: World, nowMs: number, elapsedMs: number, isCalm: boolean): void;
}

/** Lights a well's frame from its game. The first well's game also sets the shaders' inputs. */
export function createBoardLight({ uniforms: { uniforms }, wells }: Stage, well: number): BoardLight {
  let lastClear = NO_CLEAR;
  const given = { isSet: false, lines: 0, sinceMs: 0 };
  let danger = 0;
  return {
    onEvent(event, nowMs) {
      lastClear = lastClearAfter(lastClear, event, nowMs);
    },
    setLastClear(lines, sinceMs) {
      given.isSet = true;
      given.lines = lines;
      given.sinceMs = sinceMs;
    },
    update(world, nowMs, elapsedMs, isCalm) {
      const { lines } = given.isSet ? given : lastClear;
      const sinceClearMs = given.isSet ? given.sinceMs : isCalm ? Infinity : Math.max(nowMs - lastClear.atMs, 0);
      const height = Math.min((ROWS - stackTopRow(world.grid)) / ROWS, 1);
      const towards = height >= DANGER_HEIGHT ? 1 : -1;
      danger = Math.min(Math.max(danger + (towards * elapsedMs) / DANGER_FADE_MS, 0), 1);
      wells.setLight(well, danger, isCalm ? 0 : Math.max(1 - sinceClearMs / SURGE_MS, 0) * lines * 0.4);
      if (well > 0) return;
      uniforms.iLevel = tallyOf(world).level;
      uniforms.iStackHeight = height;
      uniforms.iLastClear[0] = lines;
      uniforms.iLastClear[1] = Math.min(sinceClearMs / 1000, LONG_AGO_SECONDS);
    },
  };
}
